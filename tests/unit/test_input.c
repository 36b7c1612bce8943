#include "base/input.h"
#include "support/test.h"

TEST(mirroring_exchanges_left_and_right_and_turns_the_aim)
{
    const Input input = { BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_A1), BUTTON_BIT(BUTTON_RIGHT),
                          250 };
    const Input mirrored = input_mirrored(input);
    ck_assert_uint_eq(mirrored.held, BUTTON_BIT(BUTTON_RIGHT) | BUTTON_BIT(BUTTON_A1));
    ck_assert_uint_eq(mirrored.pressed, BUTTON_BIT(BUTTON_LEFT));
    ck_assert_int_eq(mirrored.aim, -250);
}
