/* Keys, settings and progress, saved by two instances of the game at once. */
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"
#include "term/bindings.h"
#include "ui/campaign/save.h"
#include "ui/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Problems problems;

static void move_home(void)
{
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
}

TEST(the_second_to_save_keys_keeps_the_firsts_and_is_told)
{
    const Bindings before = bindings_default();
    Bindings first = before;
    Bindings second = before;
    Bindings stored;
    move_home();
    bindings_set(&first, (Binding){ 0, BUTTON_UP }, '\\');
    bindings_set(&second, (Binding){ 1, BUTTON_A1 }, KEYS_NONE);
    ck_assert(bindings_file_save(&before, &first, &problems));
    assert_no_problems(&problems);
    ck_assert(bindings_file_save(&before, &second, &problems));
    assert_problem(&problems, "keys.json was changed elsewhere");
    ck_assert(user_file_load(&BINDINGS_FILE, &stored, &problems));
    ck_assert(stored.keys[0][BUTTON_UP] == '\\' && stored.keys[1][BUTTON_A1] == KEYS_NONE);
    ck_assert_mem_eq(&second, &stored, sizeof stored);
}

TEST(a_setting_that_was_saved_is_not_saved_again_over_anothers)
{
    Settings first = { .sound = true };
    Settings second = { .sound = false };
    move_home();
    ck_assert(settings_save(&first, &first.sound, &problems));
    ck_assert(settings_save(&second, &second.sound, &problems));
    ck_assert(settings_save(&first, &first.tint, &problems));
    ck_assert(user_file_load(&SETTINGS_FILE, &first, &problems));
    ck_assert(!first.sound && !first.tint && first.shake);
}

TEST(the_folders_are_private)
{
    Settings settings = { 0 };
    struct stat status;
    move_home();
    umask(022);
    ck_assert(settings_save(&settings, &settings.sound, &problems));
    ck_assert(stat(scratch_path("config"), &status) == 0 && (status.st_mode & 0777) == 0700);
    ck_assert_int_eq(stat(scratch_path("config/ringside"), &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0700);
}

SLOW_TEST(instances_that_save_at_the_same_moment_lose_nothing)
{
    enum {
        INSTANCES = 4,
        LEVELS_EACH = 10
    };
    static Save save;
    move_home();
    for (int instance = 0; instance < INSTANCES; instance++) {
        if (fork() != 0)
            continue;
        for (int level = 0; level < LEVELS_EACH; level++) {
            char id[ID_SIZE];
            snprintf(id, sizeof id, "%d-%d", instance, level);
            save_clear(&save, id, (LevelTally){ 0 }, &problems);
        }
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    ck_assert(save_load(&save, &problems));
    ck_assert_int_eq(save.count, INSTANCES * LEVELS_EACH);
}
