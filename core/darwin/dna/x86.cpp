#include "core/darwin/dna/x86.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/darwin/dna/native_code.hpp"
#include "core/darwin/dna/x86_assembler.hpp"

namespace palestra::darwin {
namespace {

/// Writes each step as the few instructions that Machine::interpret would take for it.
///
///     eax  the accumulator    rbp  the registers    r13d  the comparisons to pay for    r14  the NativeRun
///     rbx  the bot's cells    r12  the trace        r15d  the uses of `store`
///
/// Jumps only lead forwards, so one pass knows a bound on the size of each value. Most are so small that the
/// rules for large numbers can be left out.
class X86Writer : X86Assembler {
 public:
  explicit X86Writer(const Program& program)
      : steps_(program.code),
        starts_(steps_.size()),
        is_jumped_to_(steps_.size()),
        register_bounds_(program.registers) {}

  std::vector<std::uint8_t> write() {
    // Six pushes and one more keep the stack aligned for calls.
    put({0x53, 0x55, 0x41, 0x54, 0x41, 0x55, 0x41, 0x56, 0x41, 0x57, 0x50});  // push rbx, rbp, r12-r15, rax
    put({0x49, 0x89, 0xfe});                                                  // mov r14, rdi
    put({0x49, 0x8b, 0x5e, offsetof(NativeRun, memory)});                     // mov rbx, [r14 + memory]
    put({0x49, 0x8b, 0x6e, offsetof(NativeRun, registers)});                  // mov rbp, [r14 + registers]
    put({0x4d, 0x8b, 0x66, offsetof(NativeRun, trace)});                      // mov r12, [r14 + trace]
    put({0x45, 0x31, 0xed, 0x45, 0x31, 0xff});  // xor r13d, r13d; xor r15d, r15d
    for (at_ = 0; at_ < std::ssize(steps_); ++at_) {
      if (is_jumped_to_[at_]) settle_counts();
      starts_[at_] = size();
      write_step(steps_[at_]);
    }
    for (const auto [end, step] : jumps_) aim(end, starts_[step]);
    return std::move(bytes_);
  }

 private:
  using Bound = std::int64_t;
  static constexpr Bound cell_bound = 1 << 15;
  static constexpr Bound small_bound = 1 << 24;
  static constexpr Bound no_bound = INT32_MAX;

  struct Jump {
    int end;
    int step;
  };

  /// An instruction whose last operand is a cell, as [rbx + offset].
  void put_with_cell(std::initializer_list<int> opcode, int other, int cell) {
    put(opcode);
    put({0x83 | other << 3}, cell * static_cast<int>(sizeof(Cell)));
  }

  void skip_steps(std::initializer_list<int> opcode, const Instruction& step) {
    put(opcode, 0);
    jumps_.push_back({size(), at_ + 1 + step.target});
    is_jumped_to_[jumps_.back().step] = true;
  }
  void skip_steps_if(Condition condition, const Instruction& step) {
    skip_steps({0x0f, 0x80 | condition}, step);
  }

  /// Leaves the sum of the operands that are in use in `to`, which must be eax if the accumulator is one.
  Bound load_sum(Register to, bool accumulator, int cell, int slot, int constant) {
    bool loaded = accumulator;
    if (cell != 0) {
      put_with_cell({0x0f, 0xbf}, loaded ? edx : to, cell);     // movsx, word [cell]
      if (std::exchange(loaded, true)) put({0x01, 0xd0 | to});  // add to, edx
    }
    if (slot != 0) {
      // add or mov to, [rbp + slot]
      put({std::exchange(loaded, true) ? 0x03 : 0x8b, 0x85 | to << 3}, slot * static_cast<int>(sizeof(int)));
    }
    if (!loaded) put({0xb8 | to}, constant);                        // mov to, constant
    if (loaded && constant != 0) put({0x81, 0xc0 | to}, constant);  // add to, constant
    return (accumulator ? bound_ : 0) + (cell != 0 ? cell_bound : 0) + register_bounds_[slot] +
           std::abs(Bound{constant});
  }
  Bound load_a(const Instruction& step) { return load_sum(eax, step.keep != 0, step.left, 0, 0); }
  Bound load_b(const Instruction& step) { return load_sum(ecx, false, step.right, step.slot, step.constant); }
  Bound load_value(const Instruction& step) {
    return load_sum(eax, step.keep != 0, step.right, step.slot, step.constant);
  }
  static bool is_constant(const Instruction& step) {
    return step.keep == 0 && step.right == 0 && step.slot == 0;
  }

  /// Between two jumps the trace's end and the bill move once, rather than at each store.
  void settle_counts() {
    if (traced_ > 0) put({0x49, 0x81, 0xc4}, 2 * std::exchange(traced_, 0));        // add r12, 2 * traced
    if (stores_ > 0) put({0x41, 0x81, 0xc7}, std::exchange(stores_, 0));            // add r15d, stores
    if (comparisons_ > 0) put({0x41, 0x81, 0xc5}, std::exchange(comparisons_, 0));  // add r13d, comparisons
  }

  void write_at_trace_end(int token) {
    put({0x66, 0x41, 0xc7, 0x84, 0x24}, 2 * traced_);  // mov word [r12 + 2 * traced], token
    put16(token);
  }
  void trace(int token) {
    write_at_trace_end(token);
    ++traced_;
  }

  /// Leaves the weight of a charge in rax.
  void load_weight(Charge charge) {
    put({0x49, 0x8b, 0x46, offsetof(NativeRun, weights)});  // mov rax, [r14 + weights]
    put({0x48, 0x63, 0x40, 4 * static_cast<int>(charge)});  // movsxd rax, [rax + charge]
  }

  /// Hands the step to the machine, with eax as its value.
  void perform(const Instruction& step) {
    put({0x89, 0xc2, 0x4c, 0x89, 0xf7, 0xbe}, at_);  // mov edx, eax; mov rdi, r14; mov esi, step
    call(Machine::native_step(step.code));
  }

  void set_cell(int cell, int value) {
    put_with_cell({0x66, 0xc7}, 0, cell);  // mov word [cell], value
    put16(value);
  }

  /// Stores rax as wrap_value would leave it.
  void store_wrapped(int cell) {
    put({0x48, 0x8d, 0x88}, max_value);      // lea rcx, [rax + max_value]
    put({0x48, 0x81, 0xf9}, 2 * max_value);  // cmp rcx, 2 * max_value
    const int in_range = hop_if(unsigned_at_most);
    put({0x48, 0x89, 0xc7});  // mov rdi, rax
    call(wrap_value);
    land(in_range);
    put_with_cell({0x66, 0x89}, eax, cell);  // mov [cell], ax
  }

  void write_store(const Instruction& step) {
    if (is_constant(step)) {
      set_cell(step.left, wrap_value(step.constant));
    } else if (load_value(step) <= max_value) {
      put_with_cell({0x66, 0x89}, eax, step.left);  // mov [cell], ax
    } else {
      put({0x48, 0x98});  // cdqe
      store_wrapped(step.left);
    }
    ++stores_;
    trace(step.target);
  }

  void write_address(const Instruction& step) {
    known_address_ = is_constant(step) && step.constant != 0 ? address_of(step.constant) : 0;
    if (known_address_ != 0) return;
    settle_counts();
    load_value(step);
    put({0x85, 0xc0});  // test eax, eax
    skip_steps_if(equal, step);
    put({0x41, 0x89, 0x46, offsetof(NativeRun, address)});  // mov [r14 + address], eax
  }

  void write_modify(const Instruction& step) {
    const auto op = static_cast<Op>(step.left);
    const bool adds = op == Op::inc || op == Op::dec || op == Op::addstore || op == Op::substore;
    trace(step.target);
    takes_value(op) ? load_value(step) : load_sum(eax, false, 0, 0, 1);
    if (known_address_ == 0 || !adds || tie_mark(op, known_address_) != 0) {
      // mov dword [r14 + address], known
      if (known_address_ != 0) put({0x41, 0xc7, 0x46, offsetof(NativeRun, address)}, known_address_);
      return perform(step);
    }
    put({0x48, 0x98});                                                 // cdqe
    if (op == Op::dec || op == Op::substore) put({0x48, 0xf7, 0xd8});  // neg rax
    put_with_cell({0x48, 0x0f, 0xbf}, ecx, known_address_);            // movsx rcx, word [cell]
    put({0x48, 0x01, 0xc8});                                           // add rax, rcx
    store_wrapped(known_address_);
    load_weight(word_of(op).charge);
    put({0x49, 0x01, 0x46, offsetof(NativeRun, bill)});  // add [r14 + bill], rax
  }

  void write_modify_from_stack(const Instruction& step) {
    write_at_trace_end(step.target);
    perform(step);
    put({0x48, 0x98, 0x4d, 0x8d, 0x24, 0x44});  // cdqe; lea r12, [r12 + 2 * rax]
  }

  /// Calls a word with eax, ecx and edx as its operands.
  Bound call_word(Op op) {
    put({0x89, 0xc7, 0x89, 0xce});                                       // mov edi, eax; mov esi, ecx
    put({0xf3, 0x41, 0x0f, 0x7e, 0x46, offsetof(NativeRun, position)});  // movq xmm0, [r14 + position]
    call(calculation_of(op));
    return op == Op::angle || op == Op::anglecmp ? 2 * units_per_turn : no_bound;
  }

  /// Writes `quick` for operands of which is_small holds, and calls the word for any others.
  void write_if_small(Op op, Bound a, Bound b, std::initializer_list<int> quick) {
    std::vector<int> large;
    for (const Register operand : {eax, ecx}) {
      if ((operand == eax ? a : b) <= small_bound) continue;
      put({0x8d, 0x90 | operand}, small_bound);  // lea edx, [operand + 2^24]
      put({0x81, 0xfa}, 2 * small_bound);        // cmp edx, 2^25
      large.push_back(hop_if(unsigned_above));
    }
    put(quick);
    if (large.empty()) return;
    const int done = hop();
    for (const int from : large) land(from);
    call_word(op);
    land(done);
  }

  Bound write_multiply(Bound product) {
    if (product <= max_number) {
      put({0x0f, 0xaf, 0xc1});  // imul eax, ecx
      return product;
    }
    put({0x48, 0x98, 0x48, 0x63, 0xc9, 0x48, 0x0f, 0xaf, 0xc1});  // cdqe; movsxd rcx, ecx; imul rax, rcx
    for (const int end : {max_number, -max_number}) {
      put({0x48, 0xc7, 0xc1}, end);                                                  // mov rcx, end
      put({0x48, 0x39, 0xc8, 0x48, 0x0f, 0x40 | (end > 0 ? greater : less), 0xc1});  // cmp; cmov rax, rcx
    }
    return max_number;
  }

  /// Both `div` and `mod` give 0 for a divisor of 0.
  void write_division(std::initializer_list<int> division) {
    put({0x91, 0x85, 0xc0});  // xchg eax, ecx; test eax, eax
    const int by_zero = hop_if(equal);
    put(division);
    land(by_zero);
  }

  /// For a word whose operands are in eax and ecx. Gives the bound of its result.
  Bound write_word(Op op, Bound a, Bound b) {
    const Bound larger = std::max(a, b);
    // A large operand is rounded to a float, which can take it past its bound.
    const auto unless_large = [&](Bound bound) { return larger <= small_bound ? bound : no_bound; };
    switch (op) {
      case Op::add: write_if_small(op, a, b, {0x01, 0xc8}); return unless_large(a + b);  // add eax, ecx
      case Op::sub: write_if_small(op, a, b, {0x29, 0xc8}); return unless_large(a + b);  // sub eax, ecx
      case Op::mult: return write_multiply(a * b);
      case Op::div:
        write_division({0x0f, 0x57, 0xc0, 0xf2, 0x0f, 0x2a, 0xc1,          // xorps xmm0; cvtsi2sd xmm0, ecx
                        0x0f, 0x57, 0xc9, 0xf2, 0x0f, 0x2a, 0xc8,          // xorps xmm1; cvtsi2sd xmm1, eax
                        0xf2, 0x0f, 0x5e, 0xc1, 0xf2, 0x0f, 0x2d, 0xc0});  // divsd; cvtsd2si eax, xmm0
        return a;
      case Op::mod:
        write_division({0x91, 0x99, 0xf7, 0xf9, 0x89, 0xd0});  // xchg eax, ecx; cdq; idiv ecx; mov eax, edx
        return std::min(a, b);
      case Op::ceil:
        write_if_small(op, a, b, {0x39, 0xc8, 0x0f, 0x4f, 0xc1});  // cmp eax, ecx; cmovg eax, ecx
        return unless_large(larger);
      case Op::floor: put({0x39, 0xc8, 0x0f, 0x4c, 0xc1}); return larger;  // cmp eax, ecx; cmovl eax, ecx
      case Op::sgn:
        put({0x99, 0xf7, 0xd8, 0x11, 0xd2, 0x89, 0xd0});  // cdq; neg eax; adc edx, edx; mov eax, edx
        return 1;
      case Op::abs: put({0x99, 0x31, 0xd0, 0x29, 0xd0}); return a;  // cdq; xor eax, edx; sub eax, edx
      case Op::negate: put({0xf7, 0xd8}); return a;                 // neg eax
      case Op::sqr:
        put({0x99, 0xf7, 0xd2, 0x21, 0xd0});                    // cdq; not edx; and eax, edx
        put({0x0f, 0x57, 0xc0, 0xf3, 0x0f, 0x2a, 0xc0});        // xorps xmm0; cvtsi2ss xmm0, eax
        put({0xf3, 0x0f, 0x51, 0xc0, 0xf3, 0x0f, 0x2d, 0xc0});  // sqrtss xmm0; cvtss2si eax, xmm0
        return static_cast<Bound>(std::sqrt(static_cast<double>(a))) + 1;
      case Op::increment: write_if_small(op, a, 0, {0xff, 0xc0}); return unless_large(a + 1);     // inc eax
      case Op::decrement: write_if_small(op, a, 0, {0xff, 0xc8}); return unless_large(a + 1);     // dec eax
      case Op::bit_and: write_if_small(op, a, b, {0x21, 0xc8}); return unless_large(2 * larger);  // and
      default: return call_word(op);
    }
  }

  void write_calculation(const Instruction& step) {
    const auto op = static_cast<Op>(step.target);
    const Bound a = load_a(step);
    const Bound b = word_of(op).operands == 1 ? 0 : load_b(step);
    bound_ = std::min(write_word(op, a, b), no_bound);
  }

  void write_fetch(const Instruction& step) {
    load_a(step);
    put({0x8d, 0x50, 0xff, 0x81, 0xfa}, memory_cells);  // lea edx, [rax - 1]; cmp edx, memory_cells
    const int in_range = hop_if(unsigned_below);
    put({0x89, 0xc7});  // mov edi, eax
    call(address_of);
    land(in_range);
    put({0x48, 0x98, 0x0f, 0xbf, 0x04, 0x43});  // cdqe; movsx eax, word [rbx + 2 * rax]
    bound_ = cell_bound;
  }

  void write_comparison(const Instruction& step, Condition condition) {
    settle_counts();
    load_a(step);
    load_b(step);
    put({0x39, 0xc8});  // cmp eax, ecx
    skip_steps_if(condition, step);
  }

  /// The compiler's ranges are one value, all values but one, or all from one end.
  void write_range_test(const Instruction& step) {
    settle_counts();
    const int low = static_cast<Cell>(step.right);
    const auto [condition, constant] = step.slot == 0                 ? std::pair(equal, low)
                                       : low == INT16_MIN             ? std::pair(at_most, low + step.slot)
                                       : low + step.slot == INT16_MAX ? std::pair(at_least, low)
                                                                      : std::pair(unequal, low - 1);
    const bool is_short = constant >= INT8_MIN && constant <= INT8_MAX;
    put_with_cell({0x66, is_short ? 0x83 : 0x81}, 7, step.left);  // cmp word [cell], constant
    is_short ? put({constant}) : put16(constant);
    skip_steps_if(condition, step);
  }

  void write_finish() {
    settle_counts();
    put({0x4d, 0x89, 0x66, offsetof(NativeRun, trace)});  // mov [r14 + trace], r12
    load_weight(Charge::comparison);
    put({0x4c, 0x0f, 0xaf, 0xe8});  // imul r13, rax
    load_weight(Charge::store);
    put({0x49, 0x0f, 0xaf, 0xc7, 0x4c, 0x01, 0xe8});  // imul rax, r15; add rax, r13
    put({0x59, 0x41, 0x5f, 0x41, 0x5e, 0x41, 0x5d, 0x41, 0x5c, 0x5d, 0x5b, 0xc3});  // the pops; ret
  }

  void write_step(const Instruction& step) {
    switch (step.code) {
      case Code::load: bound_ = load_sum(eax, false, step.right, step.slot, step.constant); return;
      case Code::save:
        register_bounds_[step.target] = std::max(register_bounds_[step.target], load_value(step));
        return put({0x89, 0x85}, step.target * static_cast<int>(sizeof(int)));  // mov [rbp + target], eax
      case Code::fetch: return write_fetch(step);
      case Code::calculate_three:
        load_a(step);
        load_sum(ecx, false, 0, step.slot, 0);
        load_sum(edx, false, 0, step.constant, 0);
        bound_ = call_word(static_cast<Op>(step.target));
        return;
      case Code::if_less: return write_comparison(step, less);
      case Code::if_at_least: return write_comparison(step, at_least);
      case Code::if_greater: return write_comparison(step, greater);
      case Code::if_at_most: return write_comparison(step, at_most);
      case Code::if_equal: return write_comparison(step, equal);
      case Code::if_unequal: return write_comparison(step, unequal);
      case Code::if_cell_in_range: return write_range_test(step);
      case Code::jump: settle_counts(); return skip_steps({0xe9}, step);
      case Code::enter_body:
        comparisons_ += step.constant;
        trace(step.target);
        [[fallthrough]];
      case Code::set_gene: return set_cell(cell::thisgene, step.left);
      case Code::store: return write_store(step);
      case Code::address: return write_address(step);
      case Code::modify: return write_modify(step);
      case Code::modify_from_stack: return write_modify_from_stack(step);
      case Code::rnd: bound_ = std::min(load_value(step) + 1, no_bound); return perform(step);
      case Code::push_number:
      case Code::push_truth: load_value(step); return perform(step);
      case Code::pop_number:
      case Code::pop_truth:
      case Code::peek_truth:
      case Code::shuffle: bound_ = no_bound; return perform(step);
      case Code::finish: return write_finish();
      default: return write_calculation(step);
    }
  }

  const std::vector<Instruction>& steps_;
  int at_ = 0;
  std::vector<int> starts_;
  std::vector<Jump> jumps_;
  std::vector<bool> is_jumped_to_;
  /// The cell that the next `modify` changes, if the step `address` before it was a constant.
  int known_address_ = 0;
  /// No value of the accumulator, or of a register so far, is larger in size.
  Bound bound_ = 0;
  std::vector<Bound> register_bounds_;
  /// What settle_counts has yet to add.
  int traced_ = 0;
  int stores_ = 0;
  int comparisons_ = 0;
};

}  // namespace

std::vector<std::uint8_t> translate_to_x86(const Program& program) {
  return X86Writer(program).write();
}

}  // namespace palestra::darwin
