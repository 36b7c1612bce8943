/* effects.json: how the hits and blasts that name an effect look and sound. */
#include "base/colour.h"
#include "base/state.h"
#include "load/loader.h"

#include <string.h>

typedef struct {
    EffectKind effect;
    char sound[ID_SIZE];
} EffectDraft;

static const Field EFFECT_FIELDS[] = {
    { "style", FIELD_CHOICE, AT(EffectDraft, effect.style), .fallback = STYLE_SPARK,
      .names = STYLE_NAMES, .help = "how it is drawn" },
    { "colour", FIELD_CHOICE, AT(EffectDraft, effect.colour), .fallback = COLOUR_WHITE,
      .names = COLOUR_NAMES, .help = "its colour" },
    { "mark", FIELD_CHOICE, AT(EffectDraft, effect.mark), .fallback = MARK_NONE,
      .names = MARK_NAMES, .help = "what it leaves on the stage" },
    { "shake", FIELD_INT, AT(EffectDraft, effect.shake), 0, 100, 0,
      .help = "screen shake, added to what the damage gives" },
    { "sound", FIELD_ID, AT(EffectDraft, sound),
      .help = "the name of its sound; silent if absent" },
    { 0 },
};

static const Field EFFECT = { NULL, FIELD_OBJECT, .fields = EFFECT_FIELDS };

const Field EFFECTS_FILE_FIELDS[] = {
    { "effects", FIELD_MAP, .item = &EFFECT, .help = "each effect, by id" },
    { 0 },
};

void effects_file_load(Loader *loader, const Json *effects)
{
    Rules *rules = loader->rules;
    loader_group(loader, effects, MAX_EFFECT_KINDS, NULL, &loader->effects);
    rules->effect_count = loader->effects.count;
    for (int i = 0; i < rules->effect_count; i++) {
        EffectDraft draft = { 0 };
        loader_read(loader, EFFECT_FIELDS, loader->effects.members[i], &draft);
        rules->effects[i] = draft.effect;
        loader_label(&rules->names.effects[i], loader->effects.ids[i]);
        memcpy(rules->names.sounds[i], draft.sound, ID_SIZE);
    }
}
