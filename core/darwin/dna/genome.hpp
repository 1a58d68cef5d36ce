#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/darwin/dna/instruction.hpp"
#include "core/darwin/dna/memory.hpp"
#include "core/darwin/dna/words.hpp"

namespace palestra::darwin {

constexpr int max_dna_words = 32000;

/// The counts by which bots know each other, in the order of the cells from `myup` to `myvenom`.
using Signature = std::array<Cell, cell::myvenom - cell::myup + 1>;

/// The tokens from `first` up to, but not including, `end`.
struct TokenRange {
  int first = 0;
  int end = 0;
};

/// A flow word and the tokens up to the next one.
struct Block {
  enum class Kind : std::uint8_t {
    /// After `cond`. It always runs.
    test,
    /// A body that runs if the test just before it passed, or failed.
    if_passed,
    if_failed,
    /// An `else` that runs if the `if_passed` body before it did not.
    alternative,
    always,
    never,
  };
  Kind kind = Kind::never;
  TokenRange tokens;
  /// The value of `thisgene` within it.
  int gene = 0;
  int comparisons = 0;
  /// Its part of Genome::billed.
  TokenRange billed;
};

/// A program with all that follows from it. It never changes, so bots, worlds and threads share it.
struct Genome {
  explicit Genome(std::vector<Token> words);

  std::span<const Token> gene(int number) const {
    const TokenRange range = genes[number - 1];
    return {tokens.data() + range.first, tokens.data() + range.end};
  }
  int gene_count() const { return static_cast<int>(genes.size()); }
  int size() const { return static_cast<int>(tokens.size()); }

  /// Writes `dnalen`, `genes` and the signature, as at a bot's creation.
  void publish(Memory& memory) const;
  void publish_size(Memory& memory) const {
    memory[cell::dnalen] = static_cast<Cell>(std::min(size() + 1, max_value));
    memory[cell::genes] = static_cast<Cell>(gene_count());
  }

  std::vector<Token> tokens;
  std::vector<TokenRange> genes;
  Signature signature{};
  /// The comparisons of all its tests, which it pays for in every cycle.
  int standing_comparisons = 0;
  Program program;
  std::vector<Block> blocks;
  /// The positions of the comparisons and store words: all that the league charges for.
  std::vector<std::uint16_t> billed;
  /// Of what the tokens do.
  std::uint64_t hash = 0;
  /// Of that and of their origins.
  std::uint64_t identity = 0;
};

using GenomePtr = std::shared_ptr<const Genome>;

/// The genes of a program, in order.
std::vector<TokenRange> find_genes(std::span<const Token> tokens);

}  // namespace palestra::darwin
