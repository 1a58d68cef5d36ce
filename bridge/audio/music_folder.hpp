#pragma once

#include <array>
#include <filesystem>

#include "core/pads/pad.hpp"

namespace palestra::bridge {

constexpr std::size_t max_track_bytes = 128 * 1024 * 1024;
constexpr int max_track_minutes = 10;

using TrackFiles = std::array<std::filesystem::path, pads::track_count>;

/// Finds calm, fast, happy and aggressive, each as .wav, .ogg, .mp3 or .flac, in any letter case.
/// Throws InputError if one is missing, there twice or too large.
TrackFiles find_tracks(const std::filesystem::path& folder);

}  // namespace palestra::bridge
