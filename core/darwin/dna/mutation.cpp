#include "core/darwin/dna/mutation.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/common/maths.hpp"
#include "core/darwin/dna/genome.hpp"

namespace palestra::darwin {
namespace {

// The order within a class is part of the rules, since a change of class keeps a word's index.
constexpr Op number_class[] = {Op::number};
constexpr Op read_class[] = {Op::read};
constexpr Op basic_class[] = {Op::add, Op::sub, Op::mult, Op::div,  Op::rnd,   Op::fetch, Op::mod,
                              Op::sgn, Op::abs, Op::dup,  Op::drop, Op::clear, Op::swap,  Op::over};
constexpr Op advanced_class[] = {Op::angle, Op::dist,     Op::ceil, Op::floor, Op::sqr, Op::pow,
                                 Op::pyth,  Op::anglecmp, Op::root, Op::logx,  Op::sin, Op::cos};
constexpr Op bitwise_class[] = {Op::bit_not,   Op::bit_and, Op::bit_or,     Op::bit_xor,    Op::increment,
                                Op::decrement, Op::negate,  Op::shift_left, Op::shift_right};
constexpr Op comparison_class[] = {Op::less,      Op::greater, Op::equal,      Op::unequal,  Op::close,
                                   Op::not_close, Op::within,  Op::not_within, Op::at_least, Op::at_most};
constexpr Op logic_class[] = {Op::both,     Op::either,    Op::just_one, Op::opposite, Op::yes,     Op::no,
                              Op::dropbool, Op::clearbool, Op::dupbool,  Op::swapbool, Op::overbool};
constexpr Op store_class[] = {Op::store,     Op::inc,      Op::dec,       Op::addstore,   Op::substore,
                              Op::multstore, Op::divstore, Op::ceilstore, Op::floorstore, Op::rndstore,
                              Op::sgnstore,  Op::absstore, Op::sqrstore,  Op::negstore};
constexpr Op flow_class[] = {Op::cond, Op::start, Op::otherwise, Op::stop};

constexpr int class_count = 9;
constexpr std::array<std::span<const Op>, class_count> token_classes{
    number_class,     read_class,  basic_class, advanced_class, bitwise_class,
    comparison_class, logic_class, store_class, flow_class};
constexpr int first_word_class = 2;
constexpr int advanced_class_index = 3;

/// A token as mutation sees it. The value is its number, its address, or its index from 1.
struct Classified {
  int kind = 0;
  int value = 0;
};

Classified classify(Token token) {
  for (int kind = 0; kind < class_count; ++kind) {
    const std::span<const Op> members = token_classes[kind];
    const auto found = std::find(members.begin(), members.end(), token.op);
    if (found == members.end()) continue;
    return {kind, kind < first_word_class ? token.value : static_cast<int>(found - members.begin()) + 1};
  }
  // The two words for debugging can mutate, but never arise.
  return {advanced_class_index, token.op == Op::debugint ? 13 : 14};
}

Token token_of(Classified what, std::uint16_t origin) {
  const std::span<const Op> members = token_classes[what.kind];
  if (what.kind < first_word_class) return {members[0], static_cast<std::int16_t>(what.value), origin};
  return {members[what.value == 0 ? 0 : (std::abs(what.value) - 1) % members.size()], 0, origin};
}

int draw_whole(Random& random, double mean, double deviation) {
  return static_cast<int>(nearest(draw_normal(random, mean, deviation)));
}

int another_value(Classified what, Random& random) {
  const int size = std::abs(what.value);
  int value = what.value;
  while (value == what.value) {
    if (what.kind >= first_word_class) {
      value = 1 + random.below(static_cast<int>(token_classes[what.kind].size()));
    } else {
      value = draw_whole(random, what.value, size > 1000 ? size / 10.0 : random.below(2) == 0 ? 7 : 94);
    }
  }
  return value;
}

Token new_token(Random& random, std::uint16_t origin) {
  const int kind = random.below(class_count);
  const int value = kind < first_word_class ? draw_whole(random, 0, 500) : 0;
  return token_of({kind, another_value({kind, value}, random)}, origin);
}

int draw_span(Random& random) {
  int span = 0;
  while (span < 1) span = draw_whole(random, 3, 1);
  return span;
}

/// The positions that one pass hits. It draws the gaps between them, which is cheaper than a test for each.
class Hits {
 public:
  Hits(int positions, double chance, Random& random)
      : positions_(chance > 0 ? positions : 0), hazard_(-maths::log(1 - chance)), random_(random) {}

  /// Moves to the next one, if there is any.
  bool next() {
    const int left = positions_ - at_ - 1;
    if (left <= 0) return false;
    const double wait = draw_wait(random_);
    if (wait >= left * hazard_) return false;
    at_ += 1 + std::min(static_cast<int>(wait / hazard_), left - 1);
    return true;
  }
  int at() const { return at_; }

 private:
  int positions_;
  double hazard_;
  Random& random_;
  int at_ = -1;
};

}  // namespace

double draw_wait(Random& random) {
  return -maths::log(1 - random.uniform());
}

double draw_normal(Random& random, double mean, double deviation) {
  const double radius = std::sqrt(2 * draw_wait(random));
  const double offset = radius * maths::cos(2 * maths::pi * random.uniform());
  const auto limited = [](double value) { return std::clamp<double>(value, -max_value, max_value); };
  return limited(limited(mean) + deviation * offset);
}

Token changed_token(Token token, Random& random) {
  Classified what = classify(token);
  if (random.below(5) > 0) {
    what.value = another_value(what, random);
  } else {
    what.kind = (what.kind + 1 + random.below(class_count - 1)) % class_count;
  }
  return token_of(what, token.origin);
}

Token recast_token(Token token, Op like) {
  return token_of({classify({like}).kind, classify(token).value}, token.origin);
}

double strikes_per_cycle(int tokens, const MutationRates& rates, double multiplier) {
  const int rate = rates[static_cast<int>(Mutation::point)];
  if (rate == 0) return 0;
  const double chance = std::min(multiplier / rate, tokens < 3000 ? 1 : 3000.0 / (tokens + 1));
  return tokens * chance * 0.001;
}

int strike(std::vector<Token>& tokens, Random& random) {
  const auto size = static_cast<int>(tokens.size());
  const int first = random.below(size);
  const int count = std::clamp(static_cast<int>(draw_normal(random, 3, 1)), 0, size - first);
  for (int at = first; at < first + count; ++at) tokens[at] = changed_token(tokens[at], random);
  return count;
}

void drift_rate(MutationRates& rates, Random& random) {
  int kind = 0;
  do kind = random.below(static_cast<int>(rates.size()));
  while (rates[kind] == 0);
  int rate = 0;
  while (rate <= 0 || rate == rates[kind]) rate = draw_whole(random, rates[kind], 500);
  rates[kind] = static_cast<std::int16_t>(rate);
}

bool reverse_around(std::vector<Token>& tokens, int middle, int span) {
  const int half = std::min({span / 2, middle, static_cast<int>(tokens.size()) - 1 - middle});
  // Origins stay in place, so that what came from one gene stays together.
  for (int offset = 1; offset <= half; ++offset) {
    std::swap(tokens[middle - offset].op, tokens[middle + offset].op);
    std::swap(tokens[middle - offset].value, tokens[middle + offset].value);
  }
  return half > 0;
}

void delete_from(std::vector<Token>& tokens, int first, int count) {
  tokens.erase(tokens.begin() + first,
               tokens.begin() + std::min<std::ptrdiff_t>(first + count, std::ssize(tokens)));
}

int mutate_at_birth(std::vector<Token>& tokens, const MutationRates& rates, double multiplier, bool boosted,
                    Random& random) {
  // No pass hits more than `most` positions on average, however high its rate.
  const auto pass = [&](Mutation kind, double most) {
    const int stored = rates[static_cast<int>(kind)];
    const double rate = !boosted ? stored : stored == 0 ? 1000 : stored / 10.0;
    const auto size = static_cast<int>(tokens.size());
    return Hits(size, rate == 0 ? 0 : std::min({multiplier / rate, most / (size + 1), 1.0}), random);
  };
  int count = 0;
  for (Hits hits = pass(Mutation::copy_error, 750); hits.next(); ++count)
    tokens[hits.at()] = changed_token(tokens[hits.at()], random);

  int inserted = 0;
  for (Hits hits = pass(Mutation::insertion, 150); hits.next() && std::ssize(tokens) + 2 <= max_dna_words;) {
    const int at = hits.at() + inserted++;
    tokens.insert(tokens.begin() + at + 1, new_token(random, tokens[at].origin));
  }
  count += inserted;

  for (Hits hits = pass(Mutation::reversal, 787.5); hits.next();)
    count += reverse_around(tokens, hits.at(), draw_span(random)) ? 1 : 0;
  for (const Mutation kind : {Mutation::major_deletion, Mutation::minor_deletion}) {
    for (Hits hits = pass(kind, 75); hits.next() && hits.at() < std::ssize(tokens); ++count)
      delete_from(tokens, hits.at(), kind == Mutation::major_deletion ? draw_span(random) : 1);
  }
  return count;
}

}  // namespace palestra::darwin
