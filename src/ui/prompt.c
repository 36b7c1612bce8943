#include "ui/prompt.h"

#include "base/text.h"
#include "draw/widgets.h"

#include <string.h>

typedef struct {
    const Screen *behind;
    const char *question;
    char *text;
    size_t size;
    bool answered;
} Question;

bool prompt_type(char *text, size_t size, Key key)
{
    size_t length = strlen(text);
    if (key == KEYS_BACKSPACE) {
        while (length > 0 && ((unsigned char)text[--length] & 0xC0) == 0x80)
            continue;
        text[length] = '\0';
        return true;
    }
    if (key >= KEYS_LEFT || !utf8_is_printable(key))
        return false;
    Text typed = { 0 };
    text_add_codepoint(&typed, key);
    if (length + typed.length < size)
        memcpy(text + length, typed.bytes, typed.length + 1);
    text_free(&typed);
    return true;
}

static bool prompt_event(App *app, void *self, const TermEvent *event)
{
    Question *prompt = self;
    const Key key = key_typed(event);
    if (prompt_type(prompt->text, prompt->size, key) || event->type != TERM_KEY_PRESS)
        return true;
    prompt->answered = key == KEYS_ENTER;
    if (key == KEYS_ENTER || key == KEYS_ESCAPE)
        app_leave(app);
    return true;
}

static void prompt_draw(App *app, void *self, Canvas *canvas)
{
    const Question *prompt = self;
    prompt->behind->draw(app, prompt->behind->self, canvas);
    const int rows = widget_wrapped_rows(canvas, canvas->width - 4, prompt->question);
    const Area box = { 0, canvas->height - rows - 3, canvas->width, rows + 3 };
    const Area inside = widget_panel(canvas, box, NULL);
    widget_wrapped(canvas, inside, LOOK_TEXT, prompt->question);
    widget_hints(canvas, inside.x, box.y + box.height - 1, " [Enter] accept  [Esc] cancel ");

    const int overflow = int_max(canvas_text_width(canvas, prompt->text) + 1 - inside.width, 0);
    const Area clip = canvas_confine(canvas, inside);
    const int x = inside.x - overflow;
    const int width = canvas_text(canvas, x, inside.y + rows, LOOK_KEY, prompt->text);
    canvas_put(canvas, x + width, inside.y + rows, BADGE(COLOUR_YELLOW), '_');
    canvas_clip(canvas, clip);
}

bool prompt_run(App *app, const Screen *behind, const char *question, char *text, size_t size)
{
    Question prompt = { .behind = behind, .question = question, .size = size };
    prompt.text = text;
    app_dismiss_notice(app);
    screen_run(app, &(Screen){ .self = &prompt, .event = prompt_event, .draw = prompt_draw });
    keyboard_release_all(&app->keyboard);
    return prompt.answered;
}
