#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "core/darwin/dna/machine.hpp"

namespace palestra::darwin {

/// All that a run of native code reads and changes, apart from the bot's cells.
struct NativeRun {
  Cell* memory;
  int* registers;
  std::uint16_t* trace;
  const std::int32_t* weights;
  /// What has been charged for store words other than `store`, and by the machine's own steps.
  std::int64_t bill;
  Vec position;
  int address;
  Machine* machine;
  const Instruction* code;
  const Thinker* thinker;
};

/// A program as x86-64 code, on Linux. It is made once the program has run often enough to repay that.
/// Elsewhere, or where the system refuses executable memory, there never is any.
class NativeCode {
 public:
  /// It gives what it has charged.
  using Entry = std::int64_t (*)(NativeRun* run);

  /// No more is translated while the process holds this much. Each translation is a mapping, of which a
  /// process may have only so many.
  static constexpr int max_translations = 4096;
  static constexpr std::size_t max_bytes = 64 << 20;

  NativeCode() = default;
  NativeCode(const NativeCode&) = delete;
  NativeCode& operator=(const NativeCode&) = delete;
  ~NativeCode();

  /// Counts a run. Null while there is no code. Several threads may ask at once.
  Entry entry_for(const Program& program, int runs_before_translation) {
    if (const Entry entry = entry_.load(std::memory_order_acquire)) return entry;
    return tried_.load(std::memory_order_relaxed) ? nullptr : count_run(program, runs_before_translation);
  }

 private:
  Entry count_run(const Program& program, int runs_before_translation);

  std::atomic<Entry> entry_ = nullptr;
  std::atomic<bool> tried_ = false;
  std::atomic<int> runs_ = 0;
  [[maybe_unused]] std::size_t bytes_ = 0;
};

}  // namespace palestra::darwin
