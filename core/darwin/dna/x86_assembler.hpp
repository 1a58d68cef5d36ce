#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace palestra::darwin {

/// Bytes of x86-64 code, and the jumps among them.
class X86Assembler {
 protected:
  enum Register : std::uint8_t { eax, ecx, edx };
  /// The low bits of a conditional jump's opcode.
  enum Condition : std::uint8_t {
    unsigned_below = 0x2,
    equal = 0x4,
    unequal = 0x5,
    unsigned_at_most = 0x6,
    unsigned_above = 0x7,
    less = 0xc,
    at_least = 0xd,
    at_most = 0xe,
    greater = 0xf,
  };

  int size() const { return static_cast<int>(bytes_.size()); }
  void put(std::initializer_list<int> bytes) {
    for (const int byte : bytes) bytes_.push_back(static_cast<std::uint8_t>(byte));
  }
  void put16(int value) { put({value, value >> 8}); }
  void put32(int value) { put({value, value >> 8, value >> 16, value >> 24}); }
  void put(std::initializer_list<int> opcode, int operand) {
    put(opcode);
    put32(operand);
  }

  /// A jump of under 128 bytes, which `land` completes.
  int hop(int opcode = 0xeb) {
    put({opcode, 0});
    return size();
  }
  int hop_if(Condition condition) { return hop(0x70 | condition); }
  void land(int from) { bytes_[from - 1] = static_cast<std::uint8_t>(size() - from); }

  /// Completes a jump of 32 bits that ends at `from`.
  void aim(int from, int to) {
    for (int i = 0; i < 4; ++i) bytes_[from - 4 + i] = static_cast<std::uint8_t>((to - from) >> 8 * i);
  }

  template <typename Function>
  void call(Function* function) {
    const auto address = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(function));
    put({0x48, 0xb8}, static_cast<int>(address));  // mov rax, function
    put32(static_cast<int>(address >> 32));
    put({0xff, 0xd0});  // call rax
  }

  std::vector<std::uint8_t> bytes_;
};

}  // namespace palestra::darwin
