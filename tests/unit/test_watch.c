#include "load/watch.h"
#include "support/frozen.h"
#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

static Watch *watch_scratch(void)
{
    scratch_write("timing.json", "{\"ko_frames\":11}");
    Watch *watch = watch_open(&(DataOptions){ FROZEN_FOLDER, .folder = scratch_folder() });
    ck_assert(!watch_poll(watch));
    return watch;
}

static void assert_one_change(Watch *watch)
{
    ck_assert(watch_poll(watch));
    ck_assert(!watch_poll(watch));
}

TEST(an_edit_of_the_same_size_and_time_is_seen)
{
    Watch *watch = watch_scratch();
    struct stat before;
    ck_assert_int_eq(stat(scratch_path("timing.json"), &before), 0);
    const char *path = scratch_write("timing.json", "{\"ko_frames\":12}");
    ck_assert_int_eq(
        utimensat(AT_FDCWD, path, (struct timespec[]){ before.st_atim, before.st_mtim }, 0), 0);
    assert_one_change(watch);
    watch_close(watch);
}

TEST(a_save_by_rename_is_seen_and_its_temporary_file_is_not)
{
    Watch *watch = watch_scratch();
    const char *temporary = scratch_write("timing.json.tmp", "{\"ko_frames\":12}");
    ck_assert(!watch_poll(watch));
    ck_assert_int_eq(rename(temporary, scratch_path("timing.json")), 0);
    assert_one_change(watch);
    watch_close(watch);
}

TEST(new_and_deleted_files_are_seen)
{
    Watch *watch = watch_scratch();
    const char *path = scratch_write("art/new.txt", "");
    assert_one_change(watch);
    ck_assert_int_eq(remove(path), 0);
    assert_one_change(watch);
    watch_close(watch);
}

TEST(a_half_written_file_is_seen_again_when_it_is_whole)
{
    Watch *watch = watch_scratch();
    scratch_write("timing.json", "{\"ko_fr");
    assert_one_change(watch);
    scratch_write("timing.json", "{\"ko_frames\":11}");
    assert_one_change(watch);
    watch_close(watch);
}

TEST(saving_the_same_text_is_no_change)
{
    Watch *watch = watch_scratch();
    scratch_write("timing.json", "{\"ko_frames\":11}");
    ck_assert(!watch_poll(watch));
    watch_close(watch);
}
