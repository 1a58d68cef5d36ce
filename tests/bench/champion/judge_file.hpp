#pragma once

#include <cmath>
#include <fstream>
#include <string>
#include <vector>

#include "core/nibbles/champion/judge.hpp"

// The files of core/nibbles/champion/weights: a row of whole numbers for each measure.
namespace palestra::nibbles::champion {

inline Judge read_judge(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::vector<int> weights;
  char comma = 0;
  for (int weight = 0; file >> weight >> comma;) weights.push_back(weight);
  return Judge(weights);
}

inline void write_judge(const std::string& path, const Judge& judge) {
  std::ofstream file(path);
  for (const Judge::Units& row : judge.weights) {
    for (const float& weight : row)
      file << std::lround(weight * Judge::parts) << (&weight == &row.back() ? ",\n" : ", ");
  }
}

}  // namespace palestra::nibbles::champion
