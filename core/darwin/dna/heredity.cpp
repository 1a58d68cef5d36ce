#include "core/darwin/dna/heredity.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/common/hash.hpp"

namespace palestra::darwin {
namespace {

constexpr int max_words_remembered = 250'000;
constexpr std::size_t max_distances_remembered = 10'000;

std::uint64_t key_of(std::initializer_list<std::int64_t> parts) {
  Hasher hasher;
  for (const std::int64_t part : parts) hasher.add_int(part);
  return hasher.value();
}

std::int64_t identity_of(const Genome& genome) {
  return static_cast<std::int64_t>(genome.identity);
}

bool is_large(const Token& token) {
  return std::abs(token.value) > 999;
}

/// Tokens match if these are equal. Large numbers match their neighbours.
int likeness(const Token& token) {
  const int key = is_large(token)
                      ? static_cast<int>(nearest((token.value < 0 ? -512 : 512) + token.value / 2.05))
                      : token.value;
  return static_cast<int>(token.op) * 65536 + key;
}

/// A genome as it is aligned: between a placeholder and `end`.
std::vector<Token> strand_of(const Genome& genome) {
  std::vector<Token> strand{Token{}};
  strand.insert(strand.end(), genome.tokens.begin(), genome.tokens.end());
  strand.push_back({Op::end});
  return strand;
}

struct CommonRun {
  std::array<int, 2> start;
  int length;
};

/// Again and again, pairs the nearest equal tokens ahead and all the equal ones that follow them.
std::vector<CommonRun> align(const std::array<std::vector<Token>, 2>& strands) {
  // Numbering the kinds of token lets a search note where it first saw each, and so take linear time.
  std::unordered_map<int, int> numbering;
  std::array<std::vector<int>, 2> kinds;
  for (int side = 0; side < 2; ++side) {
    for (const Token& token : strands[side]) {
      kinds[side].push_back(numbering.try_emplace(likeness(token), numbering.size()).first->second);
    }
  }
  struct Sighting {
    int search = -1;
    int offset = 0;
  };
  std::vector<std::array<Sighting, 2>> sightings(numbering.size());
  std::vector<CommonRun> runs;
  std::array<int, 2> cursor{};
  const auto has = [&](int side, int offset) { return cursor[side] + offset < std::ssize(kinds[side]); };

  // Both strands close with `end`, so every search finds a pair.
  for (int search = 0; has(0, 0) && has(1, 0); ++search) {
    std::array<int, 2> best{-1, -1};
    for (int reach = 0; best[0] < 0; ++reach) {
      for (const int side : {0, 1}) {
        if (!has(side, reach)) continue;
        Sighting& own = sightings[kinds[side][cursor[side] + reach]][side];
        if (own.search != search) own = {search, reach};
      }
      // The father's far token is tried first, since a draw goes to the pair that skips less of the mother.
      for (const int side : {1, 0}) {
        if (!has(side, reach)) continue;
        const Sighting other = sightings[kinds[side][cursor[side] + reach]][1 - side];
        if (other.search != search || (best[0] >= 0 && other.offset >= best[0])) continue;
        best[side] = reach;
        best[1 - side] = other.offset;
      }
    }
    CommonRun run{{cursor[0] + best[0], cursor[1] + best[1]}, 0};
    cursor = run.start;
    while (has(0, 0) && has(1, 0) && kinds[0][cursor[0]] == kinds[1][cursor[1]]) {
      cursor = {cursor[0] + 1, cursor[1] + 1};
      ++run.length;
    }
    runs.push_back(run);
  }
  return runs;
}

}  // namespace

double genetic_distance(const Genome& mother, const Genome& father) {
  const int all = mother.size() + father.size() + 4;
  int unpaired = all;
  for (const CommonRun& run : align({strand_of(mother), strand_of(father)})) unpaired -= 2 * run.length;
  return static_cast<double>(unpaired) / all;
}

template <typename Make>
GenomePtr GenePool::remember(std::uint64_t key, Make make) {
  if (const auto found = genomes_.find(key); found != genomes_.end()) return found->second;
  if (words_held_ > max_words_remembered) {
    genomes_.clear();
    words_held_ = 0;
  }
  GenomePtr genome = std::make_shared<const Genome>(make());
  // Even an empty genome takes room.
  words_held_ += genome->size() + 32;
  return genomes_[key] = std::move(genome);
}

GenomePtr GenePool::without_gene(const Genome& genome, int gene) {
  return remember(key_of({1, identity_of(genome), gene}), [&] {
    std::vector<Token> tokens = genome.tokens;
    const TokenRange range = genome.genes[gene - 1];
    tokens.erase(tokens.begin() + range.first, tokens.begin() + range.end);
    return tokens;
  });
}

GenomePtr GenePool::with_gene(const Genome& host, int after, const Genome& donor, int gene,
                              bool same_species) {
  return remember(key_of({same_species ? 2 : 3, identity_of(host), after, identity_of(donor), gene}), [&] {
    const std::span<const Token> virus = donor.gene(gene);
    const auto place = host.tokens.begin() + (after == 0 ? 0 : host.genes[after - 1].end);
    std::vector<Token> tokens;
    tokens.reserve(host.tokens.size() + virus.size());
    tokens.insert(tokens.end(), host.tokens.begin(), place);
    for (Token token : virus) {
      if (!same_species) token.origin = 0;
      tokens.push_back(token);
    }
    tokens.insert(tokens.end(), place, host.tokens.end());
    return tokens;
  });
}

GenomePtr GenePool::cross(const Genome& mother, const Genome& father, bool same_species, Random& random) {
  std::array<std::vector<Token>, 2> strands{strand_of(mother), strand_of(father)};
  if (!same_species) {
    for (Token& token : strands[1]) token.origin = 0;
  }
  std::vector<Token> child;
  std::array<int, 2> cursor{};
  for (const CommonRun& run : align(strands)) {
    // One coin serves both cases: where only one parent has tokens here, the other's are none.
    const int giver = random.below(2);
    child.insert(child.end(), strands[giver].begin() + cursor[giver],
                 strands[giver].begin() + run.start[giver]);
    for (int i = 0; i < run.length; ++i) {
      // Paired tokens are the same, but for large numbers.
      const std::array<Token, 2> pair{strands[0][run.start[0] + i], strands[1][run.start[1] + i]};
      child.push_back(pair[0]);
      if (pair[0].value != pair[1].value) child.back().value = pair[random.below(2)].value;
    }
    cursor = {run.start[0] + run.length, run.start[1] + run.length};
  }
  child.pop_back();
  child.erase(child.begin());
  child.resize(std::min<std::size_t>(child.size(), max_dna_words));

  Hasher content;
  for (const Token& token : child)
    content.add(key_of({static_cast<int>(token.op), token.value, token.origin}));
  return remember(content.value(), [&] { return std::move(child); });
}

double GenePool::distance(const Genome& mother, const Genome& father) {
  if (mother.hash == father.hash) return 0;
  if (distances_.size() > max_distances_remembered) distances_.clear();
  const auto [entry, is_new] = distances_.try_emplace(key_of({identity_of(mother), identity_of(father)}));
  if (is_new) entry->second = genetic_distance(mother, father);
  return entry->second;
}

}  // namespace palestra::darwin
