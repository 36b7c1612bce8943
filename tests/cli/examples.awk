# Turns a man page's displays into a script. One that follows ".Pa NAME :" is saved as that file,
# one with a line that runs ringside or mkdir is run, and the rest are left out.
function plain(text) {
    gsub(/\\&/, "", text)
    gsub(/\\\(aq/, "'", text)
    gsub(/\\e/, "\\", text)
    return text
}

/^\.Dl ringside / { print plain(substr($0, 5)) }
/^\.Bd/ { inside = 1; body = ""; runs = 0; next }
/^\.Ed/ {
    if (file != "")
        printf "mkdir -p \"$(dirname %s)\"\ncat >%s <<\\END_OF_FILE\n%sEND_OF_FILE\n", file, file, body
    else if (runs)
        printf "%s", body
    inside = 0
}
inside { body = body plain($0) "\n"; runs = runs || /^(ringside|mkdir) /; next }
{ file = $1 == ".Pa" && $3 == ":" && $2 !~ /^[\/~]/ ? $2 : "" }
