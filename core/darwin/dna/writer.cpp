#include "core/darwin/dna/writer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/darwin/dna/genome.hpp"
#include "core/darwin/dna/sysvars.hpp"

namespace palestra::darwin {
namespace {

constexpr std::size_t max_tag_characters = 45;

int pedigree_count(std::string_view text) {
  return static_cast<int>(std::clamp<std::int64_t>(parse_integer(text).value_or(0), 0, max_value));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

}  // namespace

std::string spell_token(std::span<const Token> tokens, std::size_t at) {
  const Token token = tokens[at];
  if (token.op != Op::number && token.op != Op::read) return std::string(word_of(token.op).name);
  const bool is_address = token.op == Op::read || (at + 1 < tokens.size() && is_store(tokens[at + 1].op));
  const Sysvar* const sysvar = is_address ? sysvar_at(token.value) : nullptr;
  const std::string_view star = token.op == Op::read ? "*" : "";
  return sysvar != nullptr ? fmt::format("{}.{}", star, sysvar->name)
                           : fmt::format("{}{}", star, token.value);
}

bool ends_line(Op op) {
  return op >= Op::less;
}

std::string write_genome(std::span<const Token> tokens, const Pedigree& pedigree) {
  std::string text =
      fmt::format("'#generation: {}\n'#mutations: {}\n", pedigree.generation, pedigree.mutations);
  const std::vector<TokenRange> genes = find_genes(tokens);
  std::size_t gene = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool flow = is_flow(tokens[at].op);
    if (flow && text.back() != '\n') text += '\n';
    if (gene < genes.size() && genes[gene].first == static_cast<int>(at))
      text += fmt::format("\n' Gene {}\n", ++gene);
    if (!flow) text += text.back() == '\n' ? "  " : " ";
    text += spell_token(tokens, at);
    if (ends_line(tokens[at].op) || at + 1 == tokens.size()) text += '\n';
  }
  text += fmt::format("\n'#hash: {}\n", pedigree_hash(text));
  if (!pedigree.tag.empty()) text += fmt::format("'#tag:{}\n", pedigree.tag);
  return text;
}

Pedigree read_pedigree(std::string_view text) {
  Pedigree pedigree;
  bool hashed = false;
  bool forged = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view above = text.substr(0, text.size() - rest.size());
    const std::string_view line = trim(take_line(rest));
    const std::size_t colon = line.find(':');
    if (!line.starts_with("'#") || colon == std::string_view::npos) continue;
    const std::string_view key = trim(line.substr(2, colon - 2));
    const std::string_view value = trim(line.substr(colon + 1));
    if (key == "generation") pedigree.generation = pedigree_count(value);
    if (key == "mutations") pedigree.mutations = pedigree_count(value);
    if (key == "tag") pedigree.tag = first_characters(value, max_tag_characters);
    if (key == "hash" && !std::exchange(hashed, true)) forged = value != pedigree_hash(above);
  }
  if (forged) pedigree.generation = pedigree.mutations = 0;
  return pedigree;
}

std::string pedigree_hash(std::string_view lines) {
  lines.remove_prefix(std::min(lines.find_first_not_of(' '), lines.size()));
  lines = lines.substr(0, lines.find_last_not_of('\n') + 1);
  std::array<unsigned, 20> sums{};
  std::size_t count = 0;
  const auto add = [&](unsigned byte) {
    const unsigned previous = sums[count % sums.size()];
    unsigned& sum = sums[++count % sums.size()];
    sum = (sum + previous + byte) % 100;
  };
  // DarwinBots hashes one byte for each character, and two for a line end.
  while (!lines.empty()) {
    const char32_t character = take_character(lines);
    if (character == '\n') add('\r');
    add(character & 0xff);
  }
  std::string hash;
  for (const unsigned sum : sums) hash += static_cast<char>(33 + sum % 93);
  return hash;
}

}  // namespace palestra::darwin
