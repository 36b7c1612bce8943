/* An input is a whole replay, or chunks that each follow "@@" and their type. Those get a header,
 * the frozen data and true checksums, without which few mutations would get past the framing. */
#include "fuzz/exercise.h"
#include "fuzz/fuzz.h"
#include "match/chunk.h"
#include "match/replay.h"
#include "sim/fields.h"

static const Text *replay_opening(void)
{
    static const char LEVEL[] = "format 1\nname Pit\nhero blade\nstretch\n|.@..*..\n|#######\n"
                                "arena\n|.......a....\n|#####..######\nwave flyer a\n"
                                "stretch\n|...*....>.\n|#####..###\n";
    static Text file;
    if (file.length > 0)
        return &file;
    Sources sources = { 0 };
    sources_add(&sources, LAYER_SHIPPED, "levels/pit.txt", "pit", LEVEL, fuzz_problems());
    exercise_add_frozen(&sources, LEVEL);
    const GameData *data = game_data_from_sources(&sources, fuzz_problems());
    fuzz_require(data != NULL, "the replay's data loads");

    Text payload = { 0 };
    text_add(&file, REPLAY_SIGNATURE);
    bytes_put(&payload, REPLAY_FORMAT, 4);
    bytes_put(&payload, ENGINE_VERSION, 4);
    chunk_add(&file, CHUNK_HEADER, &payload);
    bytes_put(&payload, 0, 8);
    game_data_pack(data, &payload);
    chunk_add(&file, CHUNK_DATA, &payload);
    text_free(&payload);
    game_data_release(data);
    return &file;
}

static void replay_frame(const Text *input, Text *file)
{
    Text part = { 0 };
    Text payload = { 0 };
    text_add_bytes(file, replay_opening()->bytes, replay_opening()->length);
    for (size_t at = 0; fuzz_next_part(input, &at, &part);) {
        if (part.length == 0)
            continue;
        text_add_bytes(&payload, part.bytes + 1, part.length - 1);
        chunk_add(file, (ChunkType)(unsigned char)part.bytes[0], &payload);
    }
    text_free(&part);
    text_free(&payload);
}

bool fuzz_replay(const Text *input)
{
    Text framed = { 0 };
    const Text *file = input;
    if (!replay_recognise(input->bytes, input->length)) {
        replay_frame(input, &framed);
        file = &framed;
    }
    ReplayReport report;
    Problems *problems = fuzz_problems();
    Match *match = replay_read("input", file->bytes, file->length, &report, problems);
    const bool accepted = fuzz_verdict(match != NULL, problems);
    if (match) {
        Rng rng = rng_stream(fuzz_seed(input), 0);
        match_seek(match, rng_below(&rng, match_length(match) + 1));
        exercise_show(match, &rng);
        match_back(match);
        match_seek(match, match_length(match));
    }
    match_free(match);
    text_free(&framed);
    return accepted;
}
