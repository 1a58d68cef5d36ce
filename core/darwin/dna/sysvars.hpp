#pragma once

#include <span>
#include <string_view>

namespace palestra::darwin {

/// Who is meant to write a cell: the bot, the world, or either. Nothing enforces it.
enum class SysvarRole { command, sense, both };

/// A system variable: a memory cell with a name.
struct Sysvar {
  /// Without its dot.
  std::string_view name;
  int address;
  SysvarRole role;
  std::string_view help;
};

/// All 255 names, by address. Where a cell has two names, the usual one comes first.
std::span<const Sysvar> sysvars();
/// By name, in any letter case; null if there is none.
const Sysvar* find_sysvar(std::string_view name);
/// Null for a cell that has no name.
const Sysvar* sysvar_at(int address);

}  // namespace palestra::darwin
