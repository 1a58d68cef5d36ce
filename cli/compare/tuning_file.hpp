#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/league/tuner.hpp"
#include "host/line_file.hpp"

namespace palestra::cli {

/// The samples of a `tune`, kept so that it can resume. It is framed as a journal is (docs/journal.md).
class TuningFile {
 public:
  struct Sample {
    league::Tuner::Values values;
    double score = 0;
  };

  /// Opens it, or makes it; with no path it keeps nothing. Throws InputError if it holds another search than
  /// `search` describes, or has another seed than one that was given.
  TuningFile(const std::string& path, const Json& search, Seed seed, bool seed_given);

  Seed seed() const { return seed_; }
  const std::vector<Sample>& samples() const { return samples_; }

  void add(Sample sample);
  void sync() const;

 private:
  std::unique_ptr<host::LineFile> file_;
  Seed seed_;
  std::vector<Sample> samples_;
};

}  // namespace palestra::cli
