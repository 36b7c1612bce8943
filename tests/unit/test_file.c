#include "base/file.h"
#include "support/problems.h"
#include "support/scratch.h"
#include "support/test.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int count_entries(const char *folder)
{
    DIR *listing = opendir(folder);
    ck_assert_ptr_nonnull(listing);
    int count = -2;
    while (listing && readdir(listing))
        count++;
    if (listing)
        closedir(listing);
    return count;
}

TEST(a_file_at_the_limit_is_read_and_a_longer_one_refused)
{
    Problems problems = { 0 };
    Text text = { 0 };
    const char *path = scratch_write("five", "12345");
    ck_assert(file_read_text(path, 5, &text, &problems));
    ck_assert_str_eq(text.bytes, "12345");
    ck_assert(!file_read_text(path, 4, &text, &problems));
    assert_problem(&problems, "five: error: larger than the limit of 4 bytes");
    text_free(&text);
}

TEST(an_unreadable_file_names_the_cause)
{
    Problems problems = { 0 };
    Text text = { 0 };
    ck_assert(!file_read_text(scratch_path("absent"), KIB, &text, &problems));
    assert_problem(&problems, "absent: error: cannot read: No such file");
    ck_assert(!file_read_text(scratch_folder(), KIB, &text, &problems));
    assert_problem(&problems, "Is a directory");
    ck_assert(!file_read_text(scratch_write_bytes("image", "GIF89a\0 and so on", 17), KIB, &text,
                              &problems));
    assert_problem(&problems, "not a text file");
    text_free(&text);
}

TEST(replacing_follows_a_link_and_keeps_the_mode)
{
    Problems problems = { 0 };
    const char *real = scratch_write("real/file", "old");
    ck_assert_int_eq(chmod(real, 0640), 0);
    ck_assert_int_eq(symlink("real/file", scratch_path("link")), 0);
    ck_assert(file_replace(scratch_path("link"), "new", 3, &problems));

    struct stat status;
    ck_assert_str_eq(scratch_read("real/file"), "new");
    ck_assert(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert(lstat(scratch_path("link"), &status) == 0 && S_ISLNK(status.st_mode));
}

TEST(a_write_that_fails_leaves_the_old_file_and_nothing_else)
{
    static const char LARGE[2 * MIB];
    Problems problems = { 0 };
    const char *path = scratch_write("save", "old");
    signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ MIB, MIB }), 0);
    ck_assert(!file_replace(path, LARGE, sizeof LARGE, &problems));
    assert_problem(&problems, "save: error: cannot write: File too large");
    ck_assert_str_eq(scratch_read("save"), "old");
    ck_assert_int_eq(count_entries(scratch_folder()), 1);
}

TEST(folders_are_made_to_any_depth_unless_a_file_is_in_the_way)
{
    Problems problems = { 0 };
    ck_assert(file_make_folder(scratch_path("a/b//c/"), &problems));
    ck_assert(file_is_folder(scratch_path("a/b/c")));
    scratch_write("file", "");
    ck_assert(!file_make_parent(scratch_path("file/x/y"), &problems));
    assert_problem(&problems, "file: error: cannot make the folder");
}

TEST(user_paths_follow_xdg_and_ignore_a_relative_one)
{
    char path[PATH_SIZE];
    setenv("HOME", "/home/me", 1);
    setenv("XDG_CONFIG_HOME", "/conf", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    ck_assert(file_config_path(path, "keys.json"));
    ck_assert_str_eq(path, "/conf/ringside/keys.json");
    ck_assert(file_state_path(path, "save.json"));
    ck_assert_str_eq(path, "/home/me/.local/state/ringside/save.json");
    unsetenv("HOME");
    ck_assert(!file_state_path(path, "save.json"));
}

TEST(nothing_is_written_once_writing_is_forbidden)
{
    Problems problems = { 0 };
    const char *path = scratch_write("kept", "old");
    file_forbid_writing();
    ck_assert(!file_replace(path, "new", 3, &problems));
    ck_assert(!file_make_folder(scratch_path("folder"), &problems));
    ck_assert_str_eq(scratch_read("kept"), "old");
    ck_assert(!file_exists(scratch_path("folder")));
}
