#include "core/darwin/dna/x86.hpp"

#include <cstddef>
#include <initializer_list>
#include <utility>

#include "core/darwin/dna/native_code.hpp"

namespace palestra::darwin {
namespace {

/// Writes each step as the few instructions that Machine::run would take for it. Jumps only lead forwards.
///
///     rbx  the bot's cells    r12  the trace    r14   the NativeRun
///     rbp  the registers      r13  the bill     r15d  the accumulator
class X86Writer {
 public:
  explicit X86Writer(const Program& program) : steps_(program.code), starts_(steps_.size()) {}

  std::vector<std::uint8_t> write() {
    // Six pushes and one more keep the stack aligned for calls.
    put({0x53, 0x55, 0x41, 0x54, 0x41, 0x55, 0x41, 0x56, 0x41, 0x57, 0x50});  // push rbx, rbp, r12-r15, rax
    put({0x49, 0x89, 0xfe});                                                  // mov r14, rdi
    put({0x49, 0x8b, 0x5e, offsetof(NativeRun, memory)});                     // mov rbx, [r14 + memory]
    put({0x49, 0x8b, 0x6e, offsetof(NativeRun, registers)});                  // mov rbp, [r14 + registers]
    load_trace();
    put({0x45, 0x31, 0xed, 0x45, 0x31, 0xff});  // xor r13d, r13d; xor r15d, r15d
    for (at_ = 0; at_ < std::ssize(steps_); ++at_) {
      starts_[at_] = size();
      write_step(steps_[at_]);
    }
    for (const auto [end, step] : jumps_) {
      for (int i = 0; i < 4; ++i)
        bytes_[end - 4 + i] = static_cast<std::uint8_t>((starts_[step] - end) >> 8 * i);
    }
    return std::move(bytes_);
  }

 private:
  enum Scratch : std::uint8_t { eax, ecx };
  /// The low bits of a conditional jump's opcode.
  enum Condition : std::uint8_t {
    equal = 0x4,
    unequal = 0x5,
    unsigned_at_most = 0x6,
    unsigned_above = 0x7,
    less = 0xc,
    at_least = 0xd,
    at_most = 0xe,
    greater = 0xf,
  };
  struct Jump {
    int end;
    int step;
  };

  int size() const { return static_cast<int>(bytes_.size()); }
  void put(std::initializer_list<int> bytes) {
    for (const int byte : bytes) bytes_.push_back(static_cast<std::uint8_t>(byte));
  }
  void put16(int value) { put({value, value >> 8}); }
  void put32(int value) { put({value, value >> 8, value >> 16, value >> 24}); }
  /// An instruction whose last operand is a cell, as [rbx + offset].
  void put_with_cell(std::initializer_list<int> opcode, int scratch, int cell) {
    put(opcode);
    put({0x83 | scratch << 3});
    put32(cell * static_cast<int>(sizeof(Cell)));
  }

  void load_trace() { put({0x4d, 0x8b, 0x66, offsetof(NativeRun, trace)}); }  // mov r12, [r14 + trace]
  void save_trace() { put({0x4d, 0x89, 0x66, offsetof(NativeRun, trace)}); }  // mov [r14 + trace], r12
  void keep_result() { put({0x41, 0x89, 0xc7}); }                             // mov r15d, eax

  void skip_steps(const Instruction& step) {
    put32(0);
    jumps_.push_back({size(), at_ + 1 + step.target});
  }
  void skip_steps_if(Condition condition, const Instruction& step) {
    put({0x0f, 0x80 | condition});
    skip_steps(step);
  }
  /// A jump of under 128 bytes, which `land` completes.
  int hop(int opcode) {
    put({opcode, 0});
    return size();
  }
  int hop_if(Condition condition) { return hop(0x70 | condition); }
  void land(int from) { bytes_[from - 1] = static_cast<std::uint8_t>(size() - from); }

  /// Leaves the sum of the operands that are in use in a scratch register.
  void load_sum(Scratch to, bool accumulator, int cell, int slot, int constant) {
    bool loaded = cell != 0;
    if (cell != 0) put_with_cell({0x0f, 0xbf}, to, cell);  // movsx to, word [cell]
    if (accumulator)
      put({0x44, std::exchange(loaded, true) ? 0x01 : 0x89, 0xf8 | to});  // add or mov to, r15d
    if (slot != 0) {
      put({std::exchange(loaded, true) ? 0x03 : 0x8b, 0x85 | to << 3});  // add or mov to, [rbp + slot]
      put32(slot * static_cast<int>(sizeof(int)));
    }
    if (loaded && constant == 0) return;
    loaded ? put({0x81, 0xc0 | to}) : put({0xb8 | to});  // add or mov to, constant
    put32(constant);
  }
  void load_a(const Instruction& step) { load_sum(eax, step.keep != 0, step.left, 0, 0); }
  void load_a_and_b(const Instruction& step) {
    load_a(step);
    load_sum(ecx, false, step.right, step.slot, step.constant);
  }
  void load_value(const Instruction& step) {
    load_sum(eax, step.keep != 0, step.right, step.slot, step.constant);
  }

  void perform() {
    save_trace();
    put({0x4c, 0x89, 0xf7, 0xbe});  // mov rdi, r14; mov esi, step
    put32(at_);
    put({0x44, 0x89, 0xfa});                                // mov edx, r15d
    put({0x41, 0xff, 0x56, offsetof(NativeRun, perform)});  // call [r14 + perform]
    load_trace();
  }

  /// Leaves the step to `perform` unless is_small holds for eax, and for ecx too if `both`. Then `finish`
  /// writes what is left to do.
  void if_small(bool both, std::initializer_list<int> finish) {
    std::vector<int> large;
    for (int scratch = eax; scratch <= (both ? ecx : eax); ++scratch) {
      put({0x8d, 0x90 | scratch});  // lea edx, [scratch + 2^24]
      put32(1 << 24);
      put({0x81, 0xfa});  // cmp edx, 2^25
      put32(1 << 25);
      large.push_back(hop_if(unsigned_above));
    }
    put(finish);
    const int done = hop(0xeb);
    for (const int from : large) land(from);
    perform();
    land(done);
  }

  void charge(Charge charge, int times) {
    if (times == 0) return;
    const int weight = offsetof(NativeRun, weights) + static_cast<int>(charge) * sizeof(std::int32_t);
    static_assert(offsetof(NativeRun, weights) + sizeof(ChargeWeights) <= 128);
    put({0x49, 0x63, 0x46, weight});  // movsxd rax, [r14 + weight]
    if (times > 1) {
      put({0x48, 0x69, 0xc0});  // imul rax, rax, times
      put32(times);
    }
    put({0x49, 0x01, 0xc5});  // add r13, rax
  }

  void trace(int token) {
    put({0x66, 0x41, 0xc7, 0x04, 0x24});  // mov word [r12], token
    put16(token);
    put({0x49, 0x83, 0xc4, 0x02});  // add r12, 2
  }

  void set_cell(int cell, int value) {
    put_with_cell({0x66, 0xc7}, 0, cell);  // mov word [cell], value
    put16(value);
  }

  /// Stores rax as wrap_value would leave it.
  void store_wrapped(int cell) {
    put({0x48, 0x8d, 0x88});  // lea rcx, [rax + max_value]
    put32(max_value);
    put({0x48, 0x81, 0xf9});  // cmp rcx, 2 * max_value
    put32(2 * max_value);
    const int in_range = hop_if(unsigned_at_most);
    put({0x48, 0x89, 0xc7, 0x41, 0xff, 0x56, offsetof(NativeRun, wrap)});  // mov rdi, rax; call [r14 + wrap]
    land(in_range);
    put_with_cell({0x66, 0x89}, eax, cell);  // mov [cell], ax
  }

  static bool is_constant(const Instruction& step) {
    return step.keep == 0 && step.right == 0 && step.slot == 0;
  }

  void write_store(const Instruction& step) {
    if (is_constant(step)) {
      set_cell(step.left, wrap_value(step.constant));
    } else {
      load_value(step);
      put({0x48, 0x98});  // cdqe
      store_wrapped(step.left);
    }
    charge(Charge::store, 1);
    trace(step.target);
  }

  void write_address(const Instruction& step) {
    known_address_ = is_constant(step) && step.constant != 0 ? address_of(step.constant) : 0;
    if (known_address_ != 0) return;
    load_value(step);
    put({0x85, 0xc0});  // test eax, eax
    skip_steps_if(equal, step);
    put({0x41, 0x89, 0x46, offsetof(NativeRun, address)});  // mov [r14 + address], eax
  }

  void write_modify(const Instruction& step) {
    const auto op = static_cast<Op>(step.left);
    const bool adds = op == Op::inc || op == Op::dec || op == Op::addstore || op == Op::substore;
    if (known_address_ == 0 || !adds || tie_mark(op, known_address_) != 0) {
      if (known_address_ != 0) {
        put({0x41, 0xc7, 0x46, offsetof(NativeRun, address)});  // mov dword [r14 + address], known
        put32(known_address_);
      }
      return perform();
    }
    takes_value(op) ? load_value(step) : load_sum(eax, false, 0, 0, 1);
    put({0x48, 0x98});                                                 // cdqe
    if (op == Op::dec || op == Op::substore) put({0x48, 0xf7, 0xd8});  // neg rax
    put_with_cell({0x48, 0x0f, 0xbf}, ecx, known_address_);            // movsx rcx, word [cell]
    put({0x48, 0x01, 0xc8});                                           // add rax, rcx
    store_wrapped(known_address_);
    charge(word_of(op).charge, 1);
    trace(step.target);
  }

  void write_multiply() {
    put({0x48, 0x98, 0x48, 0x63, 0xc9, 0x48, 0x0f, 0xaf, 0xc1});  // cdqe; movsxd rcx, ecx; imul rax, rcx
    for (const int bound : {max_number, -max_number}) {
      put({0x48, 0xc7, 0xc1});  // mov rcx, bound
      put32(bound);
      put({0x48, 0x39, 0xc8, 0x48, 0x0f, 0x40 | (bound > 0 ? greater : less), 0xc1});  // cmp; cmov rax, rcx
    }
  }

  void write_divide() {
    put({0x91, 0x85, 0xc0});  // xchg eax, ecx; test eax, eax
    const int by_zero = hop_if(equal);
    put({0x0f, 0x57, 0xc0, 0xf2, 0x0f, 0x2a, 0xc1});        // xorps xmm0, xmm0; cvtsi2sd xmm0, ecx
    put({0x0f, 0x57, 0xc9, 0xf2, 0x0f, 0x2a, 0xc8});        // xorps xmm1, xmm1; cvtsi2sd xmm1, eax
    put({0xf2, 0x0f, 0x5e, 0xc1, 0xf2, 0x0f, 0x2d, 0xc0});  // divsd xmm0, xmm1; cvtsd2si eax, xmm0
    land(by_zero);
  }

  /// Leaves the new accumulator in eax.
  void write_arithmetic(const Instruction& step) {
    const bool unary = step.code == Code::sgn || step.code == Code::abs || step.code == Code::negate;
    unary ? load_a(step) : load_a_and_b(step);
    switch (step.code) {
      case Code::add: return if_small(true, {0x01, 0xc8});  // add eax, ecx
      case Code::sub: return if_small(true, {0x29, 0xc8});  // sub eax, ecx
      case Code::mult: return write_multiply();
      case Code::div: return write_divide();
      case Code::ceil:
        put({0x39, 0xc8, 0x0f, 0x4f, 0xc1});  // cmp eax, ecx; cmovg eax, ecx
        return if_small(false, {});
      case Code::floor: return put({0x39, 0xc8, 0x0f, 0x4c, 0xc1});  // cmp eax, ecx; cmovl eax, ecx
      case Code::sgn:
        return put({0x99, 0xf7, 0xd8, 0x11, 0xd2, 0x89, 0xd0});    // cdq; neg eax; adc edx, edx; mov eax, edx
      case Code::abs: return put({0x99, 0x31, 0xd0, 0x29, 0xd0});  // cdq; xor eax, edx; sub eax, edx
      default: return put({0xf7, 0xd8});                           // neg eax
    }
  }

  void write_comparison(const Instruction& step, Condition condition) {
    load_a_and_b(step);
    put({0x39, 0xc8});  // cmp eax, ecx
    skip_steps_if(condition, step);
  }

  void write_range_test(const Instruction& step) {
    put_with_cell({0x0f, 0xb7}, eax, step.left);  // movzx eax, word [cell]
    put({0x2d});                                  // sub eax, right
    put32(step.right);
    put({0x0f, 0xb7, 0xc0, 0x3d});  // movzx eax, ax; cmp eax, slot
    put32(step.slot);
    skip_steps_if(unsigned_at_most, step);
  }

  void write_step(const Instruction& step) {
    switch (step.code) {
      case Code::load: load_sum(eax, false, step.right, step.slot, step.constant); return keep_result();
      case Code::save:
        load_value(step);
        put({0x89, 0x85});  // mov [rbp + target], eax
        return put32(step.target * static_cast<int>(sizeof(int)));
      case Code::add:
      case Code::sub:
      case Code::mult:
      case Code::div:
      case Code::ceil:
      case Code::floor:
      case Code::sgn:
      case Code::abs:
      case Code::negate: write_arithmetic(step); return keep_result();
      case Code::if_less: return write_comparison(step, less);
      case Code::if_at_least: return write_comparison(step, at_least);
      case Code::if_greater: return write_comparison(step, greater);
      case Code::if_at_most: return write_comparison(step, at_most);
      case Code::if_equal: return write_comparison(step, equal);
      case Code::if_unequal: return write_comparison(step, unequal);
      case Code::if_cell_in_range: return write_range_test(step);
      case Code::jump: put({0xe9}); return skip_steps(step);
      case Code::enter_body:
        charge(Charge::comparison, step.constant);
        trace(step.target);
        [[fallthrough]];
      case Code::set_gene: return set_cell(cell::thisgene, step.left);
      case Code::store: return write_store(step);
      case Code::address: return write_address(step);
      case Code::modify: return write_modify(step);
      case Code::finish:
        save_trace();
        put({0x4c, 0x89, 0xe8});  // mov rax, r13
        return put(
            {0x59, 0x41, 0x5f, 0x41, 0x5e, 0x41, 0x5d, 0x41, 0x5c, 0x5d, 0x5b, 0xc3});  // the pops; ret
      default: perform(); return keep_result();
    }
  }

  const std::vector<Instruction>& steps_;
  int at_ = 0;
  /// The cell that the next `modify` changes, if the step `address` before it was a constant.
  int known_address_ = 0;
  std::vector<std::uint8_t> bytes_;
  std::vector<int> starts_;
  std::vector<Jump> jumps_;
};

}  // namespace

std::vector<std::uint8_t> translate_to_x86(const Program& program) {
  return X86Writer(program).write();
}

}  // namespace palestra::darwin
