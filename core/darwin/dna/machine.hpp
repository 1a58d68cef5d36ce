#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/common/random.hpp"
#include "core/darwin/dna/genome.hpp"
#include "core/darwin/dna/operators.hpp"

namespace palestra::darwin {

/// A whole number for each Charge.
using ChargeWeights = std::array<std::int32_t, charge_count>;

/// What a run of DNA can see and change.
struct Thinker {
  Memory& memory;
  std::uint8_t& tie_marks;
  Vec position;
  Random& random;
};

struct NativeRun;

/// Runs compiled DNA. It keeps nothing from one run to the next but its buffers.
class Machine {
 public:
  /// Gives the sum of `weights` over the comparisons and stores that are to be paid for.
  std::int64_t run(const Genome& genome, const Thinker& thinker, const ChargeWeights& weights);
  /// The same, never as native code.
  std::int64_t interpret(const Genome& genome, const Thinker& thinker, const ChargeWeights& weights);

  /// The tokens at which the last run entered a body or wrote a cell, in order.
  std::span<const std::uint16_t> trace() const { return {trace_.data(), trace_size_}; }

  /// Goes through the last run, which was of `genome`. Calls `on_charge(Charge)` for each word to be paid
  /// for, in order, and `on_block(block, ran)` at the end of each block. Without `every_word` it leaves out
  /// all but comparisons and stores.
  template <typename OnCharge, typename OnBlock>
  void itemise(const Genome& genome, bool every_word, OnCharge on_charge, OnBlock on_block) const;

  /// A genome is interpreted this many times, and then runs as native code where there is any. No result
  /// depends on it.
  int runs_before_translation = 500;

  /// Runs, for native code, a step that needs the real stacks, chance or a store word. It gives the
  /// accumulator; `modify_from_stack` gives whether it wrote.
  using NativeStep = int (*)(NativeRun* run, int index, int value);
  static NativeStep native_step(Code code);

 private:
  void prepare(const Genome& genome);
  template <Code code>
  static int perform(NativeRun* run, int index, int value);
  /// Runs a step that works on the real stacks, other than a store, and gives the accumulator.
  int use_stacks(Code code, const Instruction& step, int value);
  /// Gives nothing if the address is 0.
  std::optional<Charge> modify_from_stack(Op op, const Thinker& thinker);
  void shuffle(Op op);
  /// Runs a store word, and gives what it pays.
  static Charge modify(Op op, int address, int value, const Thinker& thinker);

  std::vector<int> registers_;
  DnaStack<0> numbers_;
  DnaStack<1> truths_;
  std::vector<std::uint16_t> trace_;
  std::size_t trace_size_ = 0;
};

template <typename OnCharge, typename OnBlock>
void Machine::itemise(const Genome& genome, bool every_word, OnCharge on_charge, OnBlock on_block) const {
  const std::span<const Word> table = words();
  std::size_t next = 0;
  const auto happened = [&](int token) {
    const bool traced = next < trace_size_ && trace_[next] == token;
    next += traced ? 1 : 0;
    return traced;
  };
  const auto charge = [&](int token) {
    const Op op = genome.tokens[token].op;
    if (!is_store(op) || happened(token)) on_charge(table[static_cast<int>(op)].charge);
  };
  for (const Block& block : genome.blocks) {
    const bool ran = block.kind == Block::Kind::test || happened(block.tokens.first);
    if (every_word) {
      for (int at = block.tokens.first; at < (ran ? block.tokens.end : block.tokens.first + 1); ++at)
        charge(at);
    } else if (ran) {
      for (int at = block.billed.first; at < block.billed.end; ++at) charge(genome.billed[at]);
    }
    on_block(block, ran);
  }
}

}  // namespace palestra::darwin
