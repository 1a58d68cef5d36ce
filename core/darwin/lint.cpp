#include "core/darwin/lint.hpp"

#include <algorithm>
#include <optional>

#include "core/common/text.hpp"
#include "core/darwin/dna/operators.hpp"
#include "core/darwin/dna/parser.hpp"
#include "core/darwin/dna/sysvars.hpp"

namespace palestra::darwin {
namespace {

/// What is known of a number before the program runs.
struct KnownNumber {
  std::optional<int> value;
  /// The cell that it was read from, or 0.
  int cell = 0;
  /// It comes from a word that has had its own warning.
  bool reported = false;
  /// The word that pushed it, if that was the name of a cell.
  const SourceWord* name = nullptr;
};

struct CellRange {
  int cell;
  int low;
  int high;
};

/// What is known of a truth: its value, or else ranges in which cells must lie for it to hold.
struct KnownTruth {
  std::optional<bool> value;
  std::vector<CellRange> needs;
};

KnownTruth conjunction(KnownTruth a, const KnownTruth& b) {
  if (a.value == false || b.value == true) return a;
  if (b.value == false || a.value == true) return b;
  for (const CellRange& need : b.needs) {
    const auto same = std::find_if(a.needs.begin(), a.needs.end(),
                                   [&](const CellRange& other) { return other.cell == need.cell; });
    if (same == a.needs.end()) {
      a.needs.push_back(need);
      continue;
    }
    *same = {need.cell, std::max(same->low, need.low), std::min(same->high, need.high)};
    if (same->low > same->high) return {false};
  }
  return a;
}

KnownTruth cell_comparison(Op op, int cell, int constant, bool cell_is_first) {
  if (op > Op::equal) return {};
  constant = std::clamp(constant, -2 * max_value, 2 * max_value);
  const bool is_upper_bound = (op == Op::less || op == Op::at_most) == cell_is_first;
  const int strictness = op == Op::less || op == Op::greater ? 1 : 0;
  CellRange range{cell, -max_value, max_value};
  if (op == Op::equal || is_upper_bound) range.high = std::min(range.high, constant - strictness);
  if (op == Op::equal || !is_upper_bound) range.low = std::max(range.low, constant + strictness);
  return range.low > range.high ? KnownTruth{false} : KnownTruth{std::nullopt, {range}};
}

/// Slips that no measure of spelling would find.
std::optional<std::string_view> usual_meaning(std::string_view word) {
  constexpr std::pair<std::string_view, std::string_view> slips[] = {
      {"=>", ">="},        {"=<", "<="},     {"==", "="},       {"<>", "!="},        {"=!", "!="},
      {"+", "add"},        {"/", "div"},     {"&&", "and"},     {"||", "or"},        {"sqrt", "sqr"},
      {"//", "'"},         {"’", "'"},       {"‘", "'"},        {".down", ".dn"},    {".back", ".dn"},
      {".forward", ".up"}, {".left", ".sx"}, {".right", ".dx"}, {".energy", ".nrg"}, {".age", ".robage"}};
  for (const auto& slip : slips) {
    if (slip.first == word) return slip.second;
  }
  return std::nullopt;
}

/// The parts of a variable's name that choose among senses: whose it is, which way, and which number. Names
/// that differ in one are different senses, however alike they are spelt.
bool may_mean(std::string_view typed, std::string_view name) {
  const auto digits = [](std::string_view text) {
    return text.substr(text.find_last_not_of("0123456789") + 1);
  };
  if (!digits(typed).empty() && digits(typed) != digits(name)) return false;
  for (const std::string_view owner : {"tref", "ref", "my"}) {
    if (typed.starts_with(owner) && !name.starts_with(owner)) return false;
  }
  for (const std::string_view way : {"up", "dn", "sx", "dx"}) {
    if (typed.ends_with(way) && !name.ends_with(way)) return false;
  }
  // A well-spelt sense with a t before it asks for the tie partner's. No name as short can be that.
  return !typed.starts_with('t') || find_sysvar(typed.substr(1)) == nullptr || name.size() > typed.size();
}

class Linter {
 public:
  explicit Linter(const Dna& dna) : genome_(*dna.genome), source_(parse_dna(dna.text, dna.name)) {
    for (const Definition& definition : source_.definitions) variables_.push_back(definition.name);
    for (const Sysvar& sysvar : sysvars()) variables_.push_back(sysvar.name);
    for (const Word& word : words()) {
      if (word.name.size() > 2) operators_.push_back(word.name);
    }
  }

  std::vector<Warning> run() {
    for (const Definition& definition : source_.definitions) check_definition(definition);
    report_outside_genes(0, genome_.blocks.empty() ? genome_.size() : genome_.blocks[0].tokens.first);
    for (std::size_t index = 0; index < genome_.blocks.size(); ++index) check_block(index);
    for (const SourceWord& word : source_.words) check_spelling(word);
    if (source_.first_ignored_line > 0) {
      warn({.line = source_.first_ignored_line}, Kind::never_runs,
           genome_.size() == max_dna_words ? Message("lint.too-long", {{"count", max_dna_words}})
                                           : Message("lint.after-end"));
    }
    std::stable_sort(warnings_.begin(), warnings_.end(),
                     [](const Warning& a, const Warning& b) { return a.line < b.line; });
    return std::move(warnings_);
  }

 private:
  using Kind = Warning::Kind;

  void warn(const SourceWord& word, Kind kind, Message message, const std::string& suggestion = {}) {
    if (warnings_.size() == max_warnings) return;
    if (!suggestion.empty()) message = Message("lint.guess", {{"problem", message}, {"guess", suggestion}});
    warnings_.push_back({word.line, kind, printable(word.text), suggestion, message.english(), message});
  }

  void check_definition(const Definition& definition) {
    const SourceWord word{.line = definition.line, .text = definition.name};
    const std::string name = printable(definition.name, 40);
    if (!definition.well_formed) {
      warn(word, Kind::definition, Message("lint.definition", {{"name", name}, {"value", definition.value}}));
    } else if (const Sysvar* hidden = find_sysvar(name);
               hidden != nullptr && hidden->address != definition.value) {
      warn(word, Kind::definition, Message("lint.hides", {{"name", hidden->name}}));
    }
  }

  std::string likely_variable(std::string_view name) const {
    if (parse_integer(name)) return std::string(name);
    if (name.size() > 40) return "";
    const std::string typed = lower_case(name);
    if (const auto meaning = usual_meaning("." + typed)) return std::string(*meaning);
    std::vector<std::string_view> candidates = variables_;
    std::erase_if(candidates, [&](std::string_view other) { return !may_mean(typed, lower_case(other)); });
    const std::optional<std::string_view> guess = likely_spelling(name, candidates);
    return guess ? "." + printable(*guess) : "";
  }

  std::string likely_word(std::string_view text, bool reads) const {
    if (std::find(variables_.begin(), variables_.end(), text) != variables_.end() ||
        find_sysvar(text) != nullptr) {
      return "." + printable(text);
    }
    if (reads || text.size() > 40) return "";
    const std::optional<std::string_view> meaning = usual_meaning(text);
    return std::string(meaning ? *meaning : likely_spelling(text, operators_).value_or(""));
  }

  void check_spelling(const SourceWord& word) {
    if (word.reading == SourceWord::Reading::exact || warnings_.size() == max_warnings) return;
    const std::string shown = printable(word.text, 40);
    if (word.reading == SourceWord::Reading::leading_number) {
      return warn(word, Kind::unknown_word,
                  Message("lint.leading-number", {{"word", shown}, {"number", word.token.value}}));
    }
    const bool reads = word.token.op == Op::read;
    const std::string_view text = word.text.substr(reads ? 1 : 0);
    const Message effect = reads ? Message("lint.reads-last-cell") : Message("lint.is-zero");
    const bool is_variable = text.starts_with('.');
    const auto defines_it = [&](const Definition& definition) { return definition.name == text.substr(1); };
    if (is_variable && std::any_of(source_.definitions.begin(), source_.definitions.end(), defines_it)) {
      return warn(word, Kind::unknown_variable,
                  Message("lint.defined-later", {{"word", shown}, {"effect", effect}}));
    }
    const std::string guess = is_variable ? likely_variable(text.substr(1)) : likely_word(text, reads);
    warn(word, is_variable ? Kind::unknown_variable : Kind::unknown_word,
         Message(is_variable ? "lint.unknown-variable" : "lint.unknown-word",
                 {{"word", shown}, {"effect", effect}}),
         reads && !guess.empty() ? "*" + guess : guess);
  }

  void report_outside_genes(int first, int end) {
    if (first < end) warn(source_.words[first], Kind::never_runs, Message("lint.outside-genes"));
  }

  void check_block(std::size_t index) {
    const Block& block = genome_.blocks[index];
    const SourceWord& opening = source_.words[block.tokens.first];
    if (opening.token.op == Op::stop) return report_outside_genes(block.tokens.first + 1, block.tokens.end);
    if (const std::string_view reason = why_dead(index); !reason.empty()) {
      warn(opening, Kind::gene_never_runs,
           Message("lint.dead-gene", {{"gene", block.gene}, {"reason", Message(reason)}}));
    }
    // What an earlier gene left depends on whether it fired, so each gene is judged alone.
    if (block.kind != Block::Kind::if_passed && block.kind != Block::Kind::if_failed) numbers_.clear();
    truths_.clear();
    testing_ = block.kind == Block::Kind::test;
    for (int at = block.tokens.first + 1; at < block.tokens.end; ++at) follow(source_.words[at]);
    if (!testing_) return;
    verdict_ = {true};
    for (const KnownTruth& truth : truths_) verdict_ = conjunction(std::move(verdict_), truth);
  }

  /// The key of the reason, if there is one.
  std::string_view why_dead(std::size_t index) const {
    const auto has_body = [&] {
      if (index + 1 == genome_.blocks.size()) return false;
      const Block::Kind next = genome_.blocks[index + 1].kind;
      return next == Block::Kind::if_passed || next == Block::Kind::if_failed;
    };
    switch (genome_.blocks[index].kind) {
      case Block::Kind::test: return has_body() ? "" : "lint.no-start";
      case Block::Kind::if_passed: return verdict_.value == false ? "lint.impossible" : "";
      case Block::Kind::if_failed:
      case Block::Kind::alternative: return verdict_.value == true ? "lint.always" : "";
      case Block::Kind::never: return "lint.stray-else";
      default: return "";
    }
  }

  /// The word's operands, in the order in which they were pushed.
  std::array<KnownNumber, 3> take_operands(const SourceWord& word) {
    const Word& info = word_of(word.token.op);
    if (std::ssize(numbers_) < info.operands) {
      warn(word, Kind::stack_underflow,
           Message("lint.too-few-numbers",
                   {{"word", info.name}, {"needed", info.operands}, {"count", numbers_.size()}}));
    }
    std::array<KnownNumber, 3> operands;
    for (int i = info.operands - 1; i >= 0 && !numbers_.empty(); --i) {
      operands[i] = numbers_.back();
      numbers_.pop_back();
    }
    return operands;
  }

  void check_store(const SourceWord& word) {
    if (testing_)
      return warn(word, Kind::never_runs, Message("lint.store-in-condition", {{"word", word.text}}));
    const KnownNumber target = take_operands(word)[takes_value(word.token.op) ? 1 : 0];
    if (!target.value || target.reported) return;
    const int address = *target.value;
    if (address < 1 || address > memory_cells) {
      warn(word, Kind::store_outside_memory,
           Message("lint.write-outside",
                   {{"address", address},
                    {"cells", memory_cells},
                    {"target", address == 0 ? Message("lint.nothing")
                                            : Message("lint.cell", {{"cell", address_of(address)}})}}));
    } else if (const Sysvar* sysvar = sysvar_at(address);
               sysvar != nullptr && sysvar->role == SysvarRole::sense) {
      warn(word, Kind::store_to_sense, Message("lint.store-to-sense", {{"name", sysvar->name}}));
    }
  }

  void follow_logic(const SourceWord& word) {
    const Op op = word.token.op;
    const auto pop = [&] {
      KnownTruth top = truths_.empty() ? KnownTruth{true} : std::move(truths_.back());
      if (!truths_.empty()) truths_.pop_back();
      return top;
    };
    if (op == Op::yes || op == Op::no) return truths_.push_back({op == Op::yes});
    if (op == Op::clearbool) return truths_.clear();
    if (op == Op::either && testing_ && truths_.size() < 2) {
      warn(word, Kind::stack_underflow, Message("lint.too-few-conditions"));
    }
    if (op > Op::clearbool) {
      // Rearranging is rare enough that it may as well make everything unknown.
      truths_.assign(std::min<std::size_t>(truths_.size() + (op == Op::swapbool || truths_.empty() ? 0 : 1),
                                           stack_capacity),
                     {});
      return;
    }
    const KnownTruth b = pop();
    if (op == Op::dropbool) return;
    const KnownTruth a = op == Op::opposite ? b : pop();
    if (op == Op::both) return truths_.push_back(conjunction(a, b));
    if (!a.value || !b.value) return truths_.push_back({});
    truths_.push_back({calculate(op, *a.value ? 1 : 0, *b.value ? 1 : 0, 0, {}) != 0});
  }

  /// Comparing a cell's address with a plain number gives the same answer in every cycle. A definition may
  /// be a constant, so only the system's names count.
  void check_comparison(const KnownNumber& a, const KnownNumber& b) {
    const SourceWord* const name = a.name != nullptr ? a.name : b.name;
    if (name == nullptr || (a.name != nullptr && b.name != nullptr)) return;
    const Sysvar* const sysvar = find_sysvar(name->text.substr(1));
    if (sysvar == nullptr || sysvar->address != name->token.value) return;
    warn(*name, Kind::forgotten_star,
         Message("lint.forgotten-star", {{"word", name->text}, {"address", sysvar->address}}),
         "*" + std::string(name->text));
  }

  void follow_calculation(const SourceWord& word) {
    const Op op = word.token.op;
    const std::array<KnownNumber, 3> operands = take_operands(word);
    const KnownNumber& a = operands[0];
    const KnownNumber& b = operands[1];
    if (op == Op::dup) numbers_.insert(numbers_.end(), {a, a});
    if (op == Op::swap) numbers_.insert(numbers_.end(), {b, a});
    if (op == Op::over) numbers_.insert(numbers_.end(), {a, b, a});
    if (op == Op::clear) numbers_.clear();
    if (op >= Op::dup && op <= Op::over) return;

    const bool known = op != Op::rnd && op != Op::fetch && op != Op::angle && op != Op::dist &&
                       std::all_of(operands.begin(), operands.begin() + word_of(op).operands,
                                   [](const KnownNumber& operand) { return operand.value.has_value(); });
    std::optional<int> result;
    if (known)
      result = calculate(op, a.value.value_or(0), b.value.value_or(0), operands[2].value.value_or(0), {});
    if (!is_comparison(op)) return numbers_.push_back({result, 0, a.reported || b.reported});
    if (result) check_comparison(a, b);
    if (result) return truths_.push_back({*result != 0});
    if (a.cell != 0 && b.value) return truths_.push_back(cell_comparison(op, a.cell, *b.value, true));
    truths_.push_back(b.cell != 0 && a.value ? cell_comparison(op, b.cell, *a.value, false) : KnownTruth{});
  }

  void follow(const SourceWord& word) {
    const Token& token = word.token;
    const bool reported = word.reading != SourceWord::Reading::exact;
    if (token.op == Op::number)
      return numbers_.push_back(
          {token.value, 0, reported, !reported && word.text.starts_with('.') ? &word : nullptr});
    if (token.op == Op::read) {
      const int address = address_of(token.value);
      if (address != token.value && !reported) {
        warn(word, Kind::read_outside_memory,
             Message("lint.read-outside",
                     {{"address", token.value}, {"cells", memory_cells}, {"cell", address}}));
      }
      return numbers_.push_back({std::nullopt, reported ? 0 : address});
    }
    if (is_store(token.op)) return check_store(word);
    if (word_of(token.op).charge == Charge::logic) return follow_logic(word);
    if (token.op != Op::debugbool) follow_calculation(word);
  }

  const Genome& genome_;
  ParsedDna source_;
  std::vector<std::string_view> variables_;
  std::vector<std::string_view> operators_;
  std::vector<Warning> warnings_;
  std::vector<KnownNumber> numbers_;
  std::vector<KnownTruth> truths_;
  bool testing_ = false;
  KnownTruth verdict_;
};

}  // namespace

std::vector<Warning> lint(const Dna& dna) {
  return Linter(dna).run();
}

}  // namespace palestra::darwin
