#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace palestra::darwin {

/// One step of compiled DNA. The machine has an accumulator and registers, and reads operands without a
/// branch:
///
///     a     = (accumulator & keep) + memory[left]
///     b     = memory[right] + registers[slot] + constant
///     value = (accumulator & keep) + b
///
/// Cell 0 and register 0 always hold 0, so a field that is left at 0 adds nothing. What a step puts in the
/// accumulator is read by the next step alone.
struct Instruction {
  enum class Code : std::uint8_t {
    /// The accumulator gets the value.
    load,
    /// Register `target` gets the value.
    save,
    // The accumulator gets what the word of the same name makes of a and b. But for `rnd`, `target` is its
    // Op.
    add,
    sub,
    mult,
    div,
    mod,
    ceil,
    floor,
    sgn,
    abs,
    negate,
    fetch,
    rnd,
    /// The same for any other word.
    calculate,
    /// The same for a word of three operands: a, register `slot` and register `constant`.
    calculate_three,
    // Skip `target` instructions if a and b compare so.
    if_less,
    if_at_least,
    if_greater,
    if_at_most,
    if_equal,
    if_unequal,
    /// Skips if memory[left] - `right`, in 16 bits, is at most `slot`: any test against a constant.
    if_cell_in_range,
    jump,
    /// Opens the body of gene `left` at token `target`, and pays for its `constant` comparisons.
    enter_body,
    /// `thisgene` gets `left`.
    set_gene,
    /// Cell `left` gets the value, for the `store` at token `target`.
    store,
    /// Takes the value as the address for `modify`; skips if it is 0.
    address,
    /// Runs the store word at token `target` with the value. `left` is its Op.
    modify,
    /// Runs the store word at token `target` on the real stack. `left` is its Op.
    modify_from_stack,
    // The real stacks, for the few words whose operands are not known when compiling.
    push_number,
    push_truth,
    pop_number,
    pop_truth,
    peek_truth,
    /// Runs the word whose Op is `target`, which only rearranges a stack.
    shuffle,
    finish,
  };

  Code code = Code::finish;
  std::int8_t keep = 0;
  std::uint16_t left = 0;
  std::uint16_t right = 0;
  std::uint16_t slot = 0;
  std::int32_t constant = 0;
  std::int32_t target = 0;
};

using Code = Instruction::Code;

class NativeCode;

struct Program {
  std::vector<Instruction> code;
  int registers = 0;
  /// Null for a program that is only ever interpreted.
  std::shared_ptr<NativeCode> native;
};

}  // namespace palestra::darwin
