#include "core/darwin/dna/words.hpp"

#include <iterator>

#include "core/common/text.hpp"

namespace palestra::darwin {
namespace {

constexpr Word word_table[] = {
    {"", "", Charge::number, 0, ""},
    {"", "", Charge::read, 0, ""},
    {"add", "", Charge::basic, 2, "a + b."},
    {"sub", "", Charge::basic, 2, "a - b."},
    {"mult", "", Charge::basic, 2, "a times b."},
    {"div", "", Charge::basic, 2, "a over b, rounded (halves to even); 0 if b is 0."},
    {"mod", "", Charge::basic, 2, "The remainder of a over b, with the sign of a; 0 if b is 0."},
    {"rnd", "", Charge::basic, 1, "A random whole number from 0 to a."},
    {"*", "", Charge::basic, 1, "The value of cell a."},
    {"sgn", "", Charge::basic, 1, "The sign of a: -1, 0 or 1."},
    {"abs", "", Charge::basic, 1, "The size of a."},
    {"dup", "dupint", Charge::basic, 1, "Copies the top number."},
    {"drop", "dropint", Charge::basic, 1, "Discards the top number."},
    {"clear", "clearint", Charge::basic, 0, "Discards all the numbers."},
    {"swap", "swapint", Charge::basic, 2, "Exchanges the top two numbers."},
    {"over", "overint", Charge::basic, 2, "Copies the second number to the top."},
    {"angle", "", Charge::advanced, 2, "The heading from this bot to the point (a, b)."},
    {"dist", "", Charge::advanced, 2, "The distance from this bot to the point (a, b)."},
    {"ceil", "", Charge::advanced, 2, "The smaller of a and b."},
    {"floor", "", Charge::advanced, 2, "The larger of a and b."},
    {"sqr", "", Charge::advanced, 1, "The square root of a; 0 if a is negative."},
    {"pow", "", Charge::advanced, 2, "a to the power b, with b held within -10 to 10."},
    {"pyth", "", Charge::advanced, 2, "The length of the vector (a, b)."},
    {"anglecmp", "", Charge::advanced, 2, "The shortest turn from heading b to heading a."},
    {"root", "", Charge::advanced, 2, "The b-th root of a, ignoring signs."},
    {"logx", "", Charge::advanced, 2, "The logarithm of a to base b, ignoring signs."},
    {"sin", "", Charge::advanced, 1, "32000 times the sine of heading a."},
    {"cos", "", Charge::advanced, 1, "32000 times the cosine of heading a."},
    {"debugint", "", Charge::free, 1, "Leaves a as it is, to float precision."},
    {"debugbool", "", Charge::free, 0, "Leaves the top truth as it is."},
    {"~", "", Charge::bitwise, 1, "Flips every bit of a."},
    {"&", "", Charge::bitwise, 2, "The bits set in both a and b."},
    {"|", "", Charge::bitwise, 2, "The bits set in a or b."},
    {"^", "", Charge::bitwise, 2, "The bits set in just one of a and b."},
    {"++", "", Charge::bitwise, 1, "a + 1."},
    {"--", "", Charge::bitwise, 1, "a - 1."},
    {"-", "", Charge::bitwise, 1, "Minus a. To subtract, use sub."},
    {"<<", "", Charge::bitwise, 1, "a doubled."},
    {">>", "", Charge::bitwise, 1, "a halved, rounding down."},
    {"<", "", Charge::comparison, 2, "Whether a is less than b."},
    {">", "", Charge::comparison, 2, "Whether a is greater than b."},
    {"<=", "", Charge::comparison, 2, "Whether a is at most b."},
    {">=", "", Charge::comparison, 2, "Whether a is at least b."},
    {"=", "", Charge::comparison, 2, "Whether a equals b."},
    {"!=", "", Charge::comparison, 2, "Whether a differs from b."},
    {"%=", "", Charge::comparison, 2, "Whether b is within 10% of a."},
    {"!%=", "", Charge::comparison, 2, "Whether b is not within 10% of a."},
    {"~=", "", Charge::comparison, 3, "Whether b is within c percent of a."},
    {"!~=", "", Charge::comparison, 3, "Whether b is not within c percent of a."},
    {"and", "", Charge::logic, 0, "Whether both of the top two truths hold."},
    {"or", "", Charge::logic, 0, "Whether either of the top two truths holds."},
    {"xor", "", Charge::logic, 0, "Whether just one of the top two truths holds."},
    {"not", "", Charge::logic, 0, "The opposite of the top truth."},
    {"true", "", Charge::logic, 0, "A truth that holds."},
    {"false", "", Charge::logic, 0, "A truth that fails."},
    {"dropbool", "", Charge::logic, 0, "Discards the top truth."},
    {"clearbool", "", Charge::logic, 0, "Discards all the truths, so that stores run again."},
    {"dupbool", "", Charge::logic, 0, "Copies the top truth."},
    {"swapbool", "", Charge::logic, 0, "Exchanges the top two truths."},
    {"overbool", "", Charge::logic, 0, "Copies the second truth to the top."},
    {"store", "", Charge::store, 2, "Writes a to cell b."},
    {"addstore", "", Charge::store_fifth, 2, "Adds a to cell b."},
    {"substore", "", Charge::store_fifth, 2, "Subtracts a from cell b."},
    {"multstore", "", Charge::store_fifth, 2, "Multiplies cell b by a."},
    {"divstore", "", Charge::store_fifth, 2, "Divides cell b by a."},
    {"ceilstore", "", Charge::store_fifth, 2, "Lowers cell b to a, if it is higher."},
    {"floorstore", "", Charge::store_fifth, 2, "Raises cell b to a, if it is lower."},
    {"inc", "", Charge::store_tenth, 1, "Adds 1 to cell a."},
    {"dec", "", Charge::store_tenth, 1, "Subtracts 1 from cell a."},
    {"rndstore", "", Charge::store_seventh, 1, "Replaces cell a by a random number from 0 to its value."},
    {"sgnstore", "", Charge::store_seventh, 1, "Replaces cell a by its sign."},
    {"sqrstore", "", Charge::store_seventh, 1, "Replaces cell a by its square root."},
    {"absstore", "", Charge::store_eighth, 1, "Replaces cell a by its size."},
    {"negstore", "", Charge::store_eighth, 1, "Changes the sign of cell a."},
    {"cond", "", Charge::flow, 0, "Opens a gene with its conditions."},
    {"start", "", Charge::flow, 0, "Opens the body that runs if all the conditions hold."},
    {"else", "", Charge::flow, 0, "Opens the body that runs if they do not."},
    {"stop", "", Charge::flow, 0, "Closes a gene."},
    {"end", "", Charge::free, 0, "Ends the program."},
};
static_assert(std::size(word_table) == static_cast<int>(Op::end) + 1);

}  // namespace

std::span<const Word> words() {
  return word_table;
}

std::optional<Op> find_word(std::string_view name) {
  const auto is = [&](std::string_view spelling) {
    return !spelling.empty() && spelling.size() == name.size() && equal_ignoring_case(spelling, name);
  };
  for (const Word& word : word_table) {
    if (is(word.name) || is(word.alias)) return static_cast<Op>(&word - word_table);
  }
  return std::nullopt;
}

}  // namespace palestra::darwin
