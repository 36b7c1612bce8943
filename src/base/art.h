/* Loaded ASCII art and its look-ups. All of it is drawn facing right; ringside-art(5) has the
 * file format. */
#ifndef BASE_ART_H
#define BASE_ART_H

#include "base/backdrop.h"
#include "base/colour.h"
#include "base/memory.h"

enum {
    ART_FORMAT = 2,
    ART_COLUMNS_PER_UNIT = 5,       /* and half as many rows */
    ART_CLOSE_COLUMNS_PER_UNIT = 7, /* in the ring, while the fighters are near each other */
    ART_MAX_WIDTH = 64,
    ART_MAX_HEIGHT = 32,
    ART_MAX_POSES = 64,   /* in a clip */
    ART_MAX_CLIPS = 512,  /* in a file, parts and sprites included */
    ART_MAX_NESTING = 8,  /* of one clip standing for another */
    ART_MAX_PIECES = 128, /* a pose and all the parts on it */
    ART_GLYPHS = 128,
    POSE_NAME_SIZE = 2 * ID_SIZE, /* "jab.strike" */
};

/* How large art is drawn, in halves. */
typedef enum {
    SCALE_SMALL = 2, /* as typed */
    SCALE_MEDIUM = 3,
    SCALE_LARGE = 4,
} ArtScale;

/* A Colour, or one of three that are settled only when a figure is drawn. */
typedef uint8_t Ink;

enum {
    INK_BODY = COLOUR_COUNT, /* the figure's own colour */
    INK_SIDE,                /* the colour of its seat or team */
    INK_SOLID,               /* the whole cell in that colour */
};

typedef struct {
    char glyph; /* printable ASCII; 0 lets what is behind show through */
    Ink ink;
} ArtCell;

typedef struct {
    char name[ID_SIZE]; /* its number from 1, if the file gives none */
    char mood[ID_SIZE]; /* picks among the variants of its parts; may be empty */
    int hold;           /* its share of the clip's time */
    bool strikes;       /* it is named "strike", or "strike_2" and so on for later hits */
    int width, height;
    int anchor_column, anchor_row; /* a fighter's centre and soles; a sprite's middle */
    int stretch_column;            /* the first of the columns that give way to fit a reach */
    int stretch_run;               /* how many do; it may be 0 */
    const ArtCell *cells;          /* row by row */
} ArtPose;

/* Which variant is wanted or offered. All count from 0, and 0 is the plain one. */
typedef struct {
    int form;
    int phase;
    int twin; /* how many earlier seats hold the same fighter */
    int size; /* steps above SCALE_SMALL; drawing sets it */
} ArtVariant;

typedef enum {
    ART_CLIP,   /* a whole fighter */
    ART_PART,   /* stamped on a marker in other poses */
    ART_SPRITE, /* a projectile, an effect or scenery */
} ArtKind;

typedef enum {
    DEPTH_ON_BODY,
    DEPTH_BEHIND,
    DEPTH_UNDER, /* it is the body, and the pose's own glyphs are drawn over it */
    DEPTH_FRONT, /* over other parts */
} ArtDepth;

typedef enum {
    SHEET_FIGHTER,
    SHEET_STOCK, /* the body and clips that any fighter may fall back on */
    SHEET_SHARED,
    SHEET_SCENERY,
} SheetRole;

typedef struct ArtSheet ArtSheet;
typedef struct ArtClip ArtClip;

enum {
    ART_BUCKETS = 128
};

static inline size_t art_bucket(const char *name)
{
    size_t hash = 0;
    for (; *name; name++)
        hash = hash * 31 + (unsigned char)*name;
    return hash % ART_BUCKETS;
}

struct ArtClip {
    ArtKind kind;
    char name[ID_SIZE];
    char same_as[ID_SIZE]; /* if not empty, this only stands for another and has no poses */
    char mood[ID_SIZE];
    ArtVariant variant;
    ArtDepth depth;   /* of a part */
    Ticks pose_ticks; /* how long one hold lasts when it loops */
    int strike;       /* the index of the pose named "strike", or NONE */
    int pose_count;
    const ArtPose *poses;
    int line;
    const ArtSheet *sheet;
    const ArtClip *next;
    ArtClip *next_in_bucket;
};

/* One file. With the sheets under it (earlier layers, then the fighters that it extends, then the
 * shared file and the stock body) it makes a figure. */
struct ArtSheet {
    const char *path;
    int format;
    SheetRole role;
    bool shipped;
    Colour body[MAX_SEATS]; /* by twin */
    Ink inks[ART_GLYPHS];
    const char *marks[ART_GLYPHS]; /* the part that a glyph stands for, or NULL */
    int mark_lines[ART_GLYPHS];
    const ArtClip *clips;
    ArtClip *buckets[ART_BUCKETS]; /* the same, in order, by art_bucket of their names */
    const ArtSheet *under;
};

typedef struct Art {
    int figure_count;
    const ArtSheet **figures; /* in the order of the rules' fighters */
    const ArtSheet *shared;   /* art/shared.txt over the stock body */
    const ArtSheet *stage;    /* art/stage.txt over art/scenery.txt, or NULL */
    Backdrops backdrops;
    Arena arena;
} Art;

/* One pose of one figure: all that is needed to draw it. It points into an Art. */
typedef struct {
    const ArtSheet *figure;
    const ArtClip *clip;
    const ArtPose *pose;
    ArtVariant variant;
    Ticks tick; /* runs the parts that loop by themselves */
} ArtShot;

/* The clips that every fighter has, besides one for each stage of its moves. */
typedef enum {
    CLIP_IDLE,
    CLIP_WALK,
    CLIP_WALK_BACK,
    CLIP_RUN,
    CLIP_BLOCK,
    CLIP_CROUCH,
    CLIP_STUNNED,
    CLIP_DANCE,
    CLIP_FALL,
    CLIP_CHARGE,
    CLIP_BLOCK_LOW,
    CLIP_HIT, /* from here on they play once */
    CLIP_KO,
    CLIP_JUMP,
    CLIP_DOUBLE_JUMP,
    CLIP_LAND,
    CLIP_DASH,
    CLIP_KNOCKBACK,
    CLIP_KNOCKDOWN,
    CLIP_BLOCK_HIT,
    CLIP_BLOCK_LOW_HIT,
    CLIP_HIT_LOW,
    CLIP_PRE_JUMP,
    CLIP_BACK_DASH,
    CLIP_LAUNCHED,
    CLIP_DOWN,
    CLIP_RISE,
    CLIP_THROWN,
    CLIP_THROW_BREAK,
    CLIP_PARRY, /* from here on only fighters with a timed guard need them */
    CLIP_GUARD_RECOVER,
    CLIP_COUNT,
    CLIP_FIRST_ONE_SHOT = CLIP_HIT,
    CLIP_FIRST_GUARD = CLIP_PARRY,
} StateClip;

extern const char *const CLIP_NAMES[CLIP_COUNT];
extern const char ART_PLAIN_SPRITE[]; /* for a projectile that has none; every figure has it */

/* The nearest variant that the figure has or inherits, with stand-ins followed; NULL if none. */
const ArtClip *art_find(const ArtSheet *figure, ArtKind kind, const char *name, ArtVariant variant,
                        const char *mood);

/* The clip to show for a name, and never NULL. One that the figure lacks falls back to older and
 * older ones, and at last to `idle`. */
const ArtClip *art_find_clip(const ArtSheet *figure, const char *name, ArtVariant variant);

/* The pose that is `elapsed / span` of the way through `count` poses, by their holds. */
const ArtPose *art_pose_within(const ArtPose *poses, int count, Ticks elapsed, Ticks span);

Ticks art_loop_ticks(const ArtClip *clip);
const ArtPose *art_loop_pose(const ArtClip *clip, Ticks tick);

/* A looping clip or sprite at a tick. `figure` may be Art.shared. The pose is NULL if there is no
 * such name. For a sprite that plays once, pick the pose again with art_pose_within. */
ArtShot art_loop(const ArtSheet *figure, ArtKind kind, const char *name, ArtVariant variant,
                 Ticks tick);

/* The part that a cell of this clip stands for, or NULL. */
const char *art_marker(const ArtClip *clip, ArtCell cell);

void art_shot_name(const ArtShot *shot, char name[POSE_NAME_SIZE]);

#endif
