#include "cli/arcade.h"

#include "base/file.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static const char *arcade_variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* A locale's name can be a path, so only its character set is kept. */
static bool arcade_wants_unicode(void)
{
    static const char *const NAMES[] = { "LC_ALL", "LC_CTYPE", "LANG" };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *locale = arcade_variable(NAMES[i]);
        if (locale[0])
            return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
    }
    return false;
}

static bool arcade_is_plain_name(const char *name)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._";
    return name[0] != '.' && name[strspn(name, PLAIN)] == '\0';
}

/* With no HOME, nothing of the account's is read either. */
void arcade_reset_environment(void)
{
    char terminal[NAME_SIZE];
    snprintf(terminal, sizeof terminal, "%s", arcade_variable("TERM"));
    const bool unicode = arcade_wants_unicode();
    const bool colourless = arcade_variable("NO_COLOR")[0] != '\0';
    static char *nothing[] = { NULL };
    environ = nothing;
    if (arcade_is_plain_name(terminal))
        setenv("TERM", terminal, 1);
    if (unicode)
        setenv("LC_ALL", "C.UTF-8", 1);
    if (colourless)
        setenv("NO_COLOR", "1", 1);
    setlocale(LC_CTYPE, "");
}

void arcade_enter(void)
{
    arcade_reset_environment();
    file_forbid_writing();
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    signal(SIGTSTP, SIG_IGN);
}
