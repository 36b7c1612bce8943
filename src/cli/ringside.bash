# Bash completion for ringside(6). The program works out the candidates from its own tables.

_ringside() {
    local line=${COMP_LINE:0:COMP_POINT} words kind candidates
    # Not COMP_WORDS, which bash also splits at '=' and ':'.
    # shellcheck disable=SC2162 # a backslash keeps a space in its word
    read -a words <<<"$line"
    [[ $line == *[^\\][[:space:]] ]] && words+=('')
    words=("${words[@]/#\~\//$HOME/}")

    {
        read -r kind || kind=words
        mapfile -t candidates
    } < <("${words[0]}" --complete "${words[@]:1}" 2>/dev/null)

    COMPREPLY=()
    case $kind in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    *)
        local last=${words[${#words[@]} - 1]} candidate
        for candidate in "${candidates[@]}"; do
            COMPREPLY+=("${candidate:${#last}-${#2}}")
        done
        if [[ ${COMPREPLY[0]-} == *[.=] ]]; then compopt -o nospace; fi
        ;;
    esac
}

complete -F _ringside ringside
