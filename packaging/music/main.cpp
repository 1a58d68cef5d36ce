// Saves the four tracks as WAV files, for the packages. Usage: write_music DIR
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>

#include "core/pads/music/tracks.hpp"

namespace {

using namespace palestra::pads;

std::string little_endian(std::size_t value, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

std::string chunk(const std::string& name, const std::string& content) {
  return name + little_endian(content.size(), 4) + content;
}

std::string mono_wav(std::span<const std::int16_t> samples) {
  constexpr int pcm = 1;
  constexpr int channels = 1;
  constexpr int sample_bytes = 2;
  const std::string format = little_endian(pcm, 2) + little_endian(channels, 2) +
                             little_endian(music::sample_rate, 4) +
                             little_endian(music::sample_rate * sample_bytes, 4) +
                             little_endian(sample_bytes, 2) + little_endian(8 * sample_bytes, 2);
  std::string data;
  for (const std::int16_t sample : samples) data += little_endian(sample, sample_bytes);
  return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 2) return 2;
  const std::filesystem::path folder = argv[1];
  std::filesystem::create_directories(folder);
  for (const Track track : all_tracks) {
    std::ofstream file(folder / (std::string(track_names[index_of(track)]) + ".wav"), std::ios::binary);
    if (!(file << mono_wav(music::synthesise(track)) << std::flush)) return 1;
  }
}
