#include "core/darwin/evolution/variation.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/common/maths.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/mutation.hpp"
#include "core/darwin/dna/parser.hpp"

namespace palestra::darwin {
namespace {

using Piece = Variation::Piece;
using Role = Piece::Role;
using Variant = Variation::Variant;

/// A cell that an added statement may write or test, with the range of amounts that make sense for it.
struct Usage {
  std::string_view word;
  int low;
  int high;
};
constexpr Usage useful_commands[] = {{".up", 5, 60},       {".dx", 3, 40},          {".aimdx", 5, 300},
                                     {".shootval", 5, 64}, {".eye5width", 15, 300}, {".mkshell", 2, 100},
                                     {".mkslime", 2, 100}, {".strpoison", 2, 100},  {".strbody", 10, 100},
                                     {".fdbody", 10, 100}, {".repro", 20, 60},      {".mkchlr", 5, 200}};
constexpr Usage useful_senses[] = {{"*.nrg", 300, 10000}, {"*.body", 50, 3000}, {"*.eye5", 5, 200},
                                   {"*.vel", 10, 120},    {"*.shell", 20, 500}, {"*.slime", 20, 300}};

bool is_equality(Op op) {
  return op == Op::equal || op == Op::unequal;
}

Op op_at(const std::vector<SourceWord>& words, std::size_t at) {
  return at < words.size() ? words[at].token.op : Op::end;
}

/// An address, or a value that is tested for equality, is a name and not a quantity.
bool is_a_name(const std::vector<SourceWord>& words, std::size_t at) {
  const Op next = op_at(words, at + 1);
  return words[at].token.op == Op::read || is_store(next) || next == Op::fetch || is_equality(next);
}

Role role_of(const std::vector<SourceWord>& words, std::size_t at) {
  const Token token = words[at].token;
  if (token.op == Op::start || token.op == Op::otherwise) return Role::body_start;
  if (token.op == Op::stop) return Role::gene_end;
  if (is_store(token.op)) return Role::store;
  if (is_comparison(token.op)) return token.op <= Op::at_least ? Role::ordering : Role::condition;
  if (token.op != Op::number || !parse_integer(words[at].text) || is_a_name(words, at)) return Role::other;
  const bool is_stored = op_at(words, at + 1) == Op::number && op_at(words, at + 2) == Op::store;
  const int address = is_stored ? words[at + 1].token.value : 0;
  if (address == cell::shoot) return token.value == -1 || token.value == -6 ? Role::shot_kind : Role::other;
  const bool is_label = (address >= cell::out1 && address < cell::in1) || address == cell::tie ||
                        address == cell::deltie || address == cell::tieloc || address == cell::pval;
  return is_label || token.value == 0 ? Role::other : Role::amount;
}

/// -1 if there is none.
template <typename Fits>
int pick_piece(const Variant& variant, Random& random, Fits fits) {
  std::vector<int> places;
  for (int at = 0; at < std::ssize(variant); ++at) {
    if (fits(variant[at])) places.push_back(at);
  }
  return places.empty() ? -1 : places[random.below(static_cast<int>(places.size()))];
}

int pick_role(const Variant& variant, Random& random, std::initializer_list<Role> roles) {
  return pick_piece(variant, random, [&](const Piece& piece) {
    return std::count(roles.begin(), roles.end(), piece.role) > 0;
  });
}

bool change_amount(Variant& variant, Random& random) {
  const int at = pick_role(variant, random, {Role::amount, Role::shot_kind});
  if (at < 0) return false;
  const std::int64_t old = parse_integer(variant[at].text).value_or(0);
  auto value =
      static_cast<std::int64_t>(nearest(static_cast<double>(old) * maths::exp(draw_normal(random, 0, 0.7))));
  if (value == old || value == 0) value = old + (old < 0 ? -1 : 1);
  if (variant[at].role == Role::shot_kind) value = old == -1 ? -6 : -1;
  variant[at].text = std::to_string(std::clamp<std::int64_t>(value, -max_value, max_value));
  return true;
}

bool flip_comparison(Variant& variant, Random& random) {
  const int at = pick_role(variant, random, {Role::ordering});
  if (at >= 0) variant[at].text[0] = variant[at].text[0] == '<' ? '>' : '<';
  return at >= 0;
}

bool drop_statement(Variant& variant, Random& random) {
  const int last = pick_role(variant, random, {Role::store, Role::ordering, Role::condition});
  if (last < 0) return false;
  int first = last;
  while (first > 0 && !variant[first - 1].closes) --first;
  variant.erase(variant.begin() + first, variant.begin() + last + 1);
  return true;
}

/// Each factor of the range is as likely as any other.
Piece amount_for(const Usage& usage, Random& random) {
  const double amount = usage.low * maths::pow(1.0 * usage.high / usage.low, random.uniform());
  return {.text = std::to_string(static_cast<int>(amount)), .role = Role::amount};
}

Variant new_command(Random& random) {
  const Usage& usage = useful_commands[random.below(std::ssize(useful_commands))];
  return {amount_for(usage, random),
          {.text = std::string(usage.word)},
          {.text = "store", .role = Role::store, .closes = true}};
}

void insert_after(Variant& variant, int at, Variant pieces) {
  for (Piece& piece : pieces) {
    piece.site = variant[at].site;
    piece.added = true;
  }
  variant.insert(variant.begin() + at + 1, pieces.begin(), pieces.end());
}

bool add_statement(Variant& variant, Random& random) {
  const int at = pick_role(variant, random, {Role::body_start, Role::store});
  if (at >= 0) insert_after(variant, at, new_command(random));
  return at >= 0;
}

bool add_gene(Variant& variant, Random& random) {
  const int at = pick_role(variant, random, {Role::gene_end});
  if (at < 0) return false;
  const Usage& sense = useful_senses[random.below(std::ssize(useful_senses))];
  Variant gene{{.text = "cond", .closes = true},
               {.text = std::string(sense.word)},
               amount_for(sense, random),
               {.text = random.below(2) == 0 ? "<" : ">", .role = Role::ordering, .closes = true},
               {.text = "start", .role = Role::body_start, .closes = true}};
  for (Piece& piece : new_command(random)) gene.push_back(std::move(piece));
  gene.push_back({.text = "stop", .role = Role::gene_end, .closes = true});
  insert_after(variant, at, std::move(gene));
  return true;
}

bool drop_gene(Variant& variant, Random& random) {
  const int last = pick_role(variant, random, {Role::gene_end});
  int first = last;
  while (first >= 0 && !equal_ignoring_case(variant[first].text, "cond")) {
    if (--first >= 0 && variant[first].role == Role::gene_end) return false;
  }
  if (first >= 0) variant.erase(variant.begin() + first, variant.begin() + last + 1);
  return first >= 0;
}

struct Operator {
  int weight;
  bool (*apply)(Variant&, Random&);
};
constexpr Operator variation_operators[] = {{60, change_amount}, {3, flip_comparison}, {10, drop_statement},
                                            {14, add_statement}, {10, add_gene},       {3, drop_gene}};

std::string joined(std::span<const Piece> pieces) {
  std::string text;
  for (const Piece& piece : pieces) text += (text.empty() ? "" : " ") + piece.text;
  return text;
}

}  // namespace

Variation::Variation(Dna dna) : dna_(std::move(dna)) {
  const std::string_view text = dna_.text;
  const ParsedDna parsed = parse_dna(text, dna_.name);
  const std::vector<SourceWord>& words = parsed.words;
  std::vector<std::pair<Site, Piece>> found;
  const auto add = [&](std::string_view word, int group, Role role, bool closes) {
    found.push_back({{static_cast<std::size_t>(word.data() - text.data()), word.size(), group},
                     {.text = std::string(word), .role = role, .closes = closes}});
  };
  std::set<std::string_view> names;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at].text;
    add(word, dna_.genome->tokens[at].origin, role_of(words, at), words[at].token.op >= Op::less);
    if (const std::size_t dot = word.find('.'); dot < 2 && is_a_name(words, at))
      names.insert(word.substr(dot + 1));
  }
  int group = dna_.genome->gene_count();
  for (const Definition& definition : parsed.definitions) {
    if (!definition.well_formed || definition.value == 0 || names.count(definition.name) > 0) continue;
    std::string_view value = text.substr(definition.name.data() + definition.name.size() - text.data());
    value = trim(value.substr(0, value.find_first_of("'\n")));
    if (parse_integer(value)) add(value, ++group, Role::amount, true);
  }
  std::sort(found.begin(), found.end(),
            [](const auto& a, const auto& b) { return a.first.start < b.first.start; });
  for (auto& [site, piece] : found) {
    piece.site = static_cast<int>(sites_.size());
    sites_.push_back(site);
    original_.push_back(std::move(piece));
  }
}

Variant Variation::mutated(Variant variant, Random& random) const {
  // A bot may offer nothing to most of the operators.
  for (int attempt = 0; attempt < 100; ++attempt) {
    int draw = random.below(100);
    const Operator* chosen = variation_operators;
    while ((draw -= chosen->weight) >= 0) ++chosen;
    if (chosen->apply(variant, random)) break;
  }
  // A definition that stood within a dropped gene must still have a value.
  for (const Piece& piece : original_) {
    if (sites_[piece.site].group <= dna_.genome->gene_count()) continue;
    const auto place = std::partition_point(variant.begin(), variant.end(),
                                            [&](const Piece& each) { return each.site < piece.site; });
    if (place == variant.end() || place->site != piece.site) variant.insert(place, piece);
  }
  return variant;
}

Variant Variation::crossed(const Variant& mother, const Variant& father, Random& random) const {
  int groups = 0;
  for (const Site& site : sites_) groups = std::max(groups, site.group + 1);
  const auto split = [&](const Variant& variant) {
    std::vector<Variant> parts(groups);
    for (const Piece& piece : variant) parts[sites_[piece.site].group].push_back(piece);
    return parts;
  };
  const std::array<std::vector<Variant>, 3> parts{split(mother), split(father), split(original_)};
  Variant child;
  for (int group = 0; group < groups; ++group) {
    int giver = random.below(2);
    if (joined(parts[giver][group]) == joined(parts[2][group]) && random.below(2) == 0) giver = 1 - giver;
    child.insert(child.end(), parts[giver][group].begin(), parts[giver][group].end());
  }
  std::stable_sort(child.begin(), child.end(),
                   [](const Piece& a, const Piece& b) { return a.site < b.site; });
  return child;
}

std::string Variation::text_of(const Variant& variant) const {
  const std::string_view text = dna_.text;
  std::string result;
  std::size_t site = 0;
  auto piece = variant.begin();
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t done = text.size() - rest.size();
    const std::string_view line = take_line(rest);
    const std::size_t end = done + line.size();
    const std::string_view code = line.substr(0, line.find('\''));
    const std::string indent(line.substr(0, line.find_first_not_of(" \t")));

    // What is added after a word breaks the line there.
    std::string kept;
    std::string written;
    std::string open;
    const auto close = [&] {
      if (!trim(open).empty()) written += open + "\n";
      open = indent;
    };
    for (; site < sites_.size() && sites_[site].start < end; ++site) {
      std::string stretch(text.substr(done, sites_[site].start - done));
      done = sites_[site].start + sites_[site].length;
      const auto is_here = [&] { return piece != variant.end() && piece->site == static_cast<int>(site); };
      if (is_here() && !piece->added) stretch += (piece++)->text;
      kept += stretch;
      open += stretch;
      const auto first_added = piece;
      while (is_here()) ++piece;
      if (piece == first_added) continue;
      close();
      const bool in_a_body = first_added->text != "cond";
      written += fmt::format("{}{}  ' bred: new\n", in_a_body ? "  " : "",
                             joined({&*first_added, static_cast<size_t>(piece - first_added)}));
    }
    const std::string_view tail = text.substr(done, end - done);
    if (written.empty() && kept + std::string(tail) == line) {
      result.append(line) += '\n';
      continue;
    }
    open += tail;
    close();
    if (kept + std::string(tail) != line) result += fmt::format("{}' bred: was {}\n", indent, trim(code));
    result += written;
  }
  return result;
}

}  // namespace palestra::darwin
