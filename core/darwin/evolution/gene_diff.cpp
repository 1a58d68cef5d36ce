#include "core/darwin/evolution/gene_diff.hpp"

#include <algorithm>

#include "core/darwin/dna/writer.hpp"

namespace palestra::darwin {
namespace {

/// Two genes whose lengths multiply to more than this are matched only from their starts.
constexpr std::size_t max_alignment_cells = 4'000'000;

bool same_word(Token a, Token b) {
  return a.op == b.op && a.value == b.value;
}

/// By their longest common subsequence.
GeneDiff diff_gene(int gene, std::span<const Token> old, std::span<const Token> now) {
  const std::size_t columns = now.size() + 1;
  const bool aligned = (old.size() + 1) * columns <= max_alignment_cells;
  std::vector<std::uint16_t> common(aligned ? (old.size() + 1) * columns : 0);
  const auto left = [&](std::size_t i, std::size_t j) { return aligned ? common[i * columns + j] : 0; };
  for (std::size_t i = old.size(); aligned && i-- > 0;) {
    for (std::size_t j = now.size(); j-- > 0;) {
      common[i * columns + j] = static_cast<std::uint16_t>(
          same_word(old[i], now[j]) ? left(i + 1, j + 1) + 1 : std::max(left(i + 1, j), left(i, j + 1)));
    }
  }
  GeneDiff diff{gene};
  const auto add = [&](DiffWord::State state, std::span<const Token> tokens, std::size_t at) {
    diff.words.push_back({state, spell_token(tokens, at), ends_line(tokens[at].op)});
    diff.changed = diff.changed || state != DiffWord::State::kept;
  };
  for (std::size_t i = 0, j = 0; i < old.size() || j < now.size();) {
    if (i < old.size() && j < now.size() && same_word(old[i], now[j])) {
      add(DiffWord::State::kept, old, i++);
      ++j;
    } else if (j == now.size() || (i < old.size() && left(i + 1, j) >= left(i, j + 1))) {
      add(DiffWord::State::lost, old, i++);
    } else {
      add(DiffWord::State::gained, now, j++);
    }
  }
  return diff;
}

std::vector<std::vector<Token>> split_by_origin(const Genome& genome, int genes) {
  std::vector<std::vector<Token>> parts(genes + 1);
  for (const Token& token : genome.tokens) parts[token.origin <= genes ? token.origin : 0].push_back(token);
  return parts;
}

}  // namespace

std::vector<Token> tokens_from(std::span<const Token> tokens, int gene) {
  std::vector<Token> found;
  std::copy_if(tokens.begin(), tokens.end(), std::back_inserter(found),
               [&](Token token) { return token.origin == gene; });
  return found;
}

std::vector<Token> with_gene_replaced(std::span<const Token> tokens, int gene,
                                      std::span<const Token> replacement) {
  auto place = std::find_if(tokens.begin(), tokens.end(), [&](Token token) { return token.origin == gene; });
  if (place == tokens.end())
    place = std::find_if(tokens.begin(), tokens.end(), [&](Token token) { return token.origin > gene; });
  std::vector<Token> result(tokens.begin(), place);
  result.insert(result.end(), replacement.begin(), replacement.end());
  std::copy_if(place, tokens.end(), std::back_inserter(result),
               [&](Token token) { return token.origin != gene; });
  result.resize(std::min<std::size_t>(result.size(), max_dna_words));
  return result;
}

std::vector<GeneDiff> diff_genes(const Genome& founder, const Genome& mutant) {
  const int genes = founder.gene_count();
  const std::vector<std::vector<Token>> old = split_by_origin(founder, genes);
  const std::vector<std::vector<Token>> now = split_by_origin(mutant, genes);
  std::vector<GeneDiff> diffs;
  for (int gene = 1; gene <= genes; ++gene) diffs.push_back(diff_gene(gene, old[gene], now[gene]));
  if (!old[0].empty() || !now[0].empty()) diffs.push_back(diff_gene(0, old[0], now[0]));
  return diffs;
}

}  // namespace palestra::darwin
