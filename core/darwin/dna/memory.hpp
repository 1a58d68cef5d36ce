#pragma once

#include <array>
#include <cstdint>

#include "core/darwin/geometry.hpp"

namespace palestra::darwin {

constexpr int memory_cells = 1000;
/// The largest size of a cell's value, and of energy, body and every stock.
constexpr int max_value = 32000;
constexpr float max_stock = max_value;

using Cell = std::int16_t;
/// Indexed by address, from 1 to 1000. The others are never written and stay 0.
using Memory = std::array<Cell, memory_cells + 8>;

/// A real quantity as a cell shows it.
inline Cell to_cell(float value) {
  return static_cast<Cell>(nearest(limit(value, -max_stock, max_stock)));
}

/// The addresses that the rules use, under their names in DNA. A numbered family is given by its first.
namespace cell {
// Moving and shooting.
constexpr int up = 1, dn = 2, sx = 3, dx = 4, aimdx = 5, aimsx = 6, shoot = 7, shootval = 8, robage = 9;
constexpr int mass = 10, maxvel = 11, timer = 12, aim = 18, setaim = 19;
// Motion, touch and place.
constexpr int bodgain = 194, bodloss = 195, velscalar = 196, velsx = 197, veldx = 198, veldn = 199;
constexpr int velup = 200, hit = 201, shflav = 202, pain = 203, pleas = 204, hitup = 205, hitdn = 206;
constexpr int hitdx = 207, hitsx = 208, shang = 209, shup = 210, shdn = 211, shdx = 212, shsx = 213;
constexpr int edge = 214, fixed = 215, fixpos = 216, ypos = 217, daytime = 218, xpos = 219, kills = 220;
constexpr int hitang = 221;
// Life, viruses and the world.
constexpr int repro = 300, mrepro = 301, sexrepro = 302, fertilized = 303, nrg = 310, body = 311;
constexpr int fdbody = 312, strbody = 313, setboy = 314, rdboy = 315, tie = 330, stifftie = 331;
constexpr int mkvirus = 335, dnalen = 336, vtimer = 337, vshoot = 338, genes = 339, delgene = 340;
constexpr int thisgene = 341, sun = 400, totalbots = 401, totalmyspecies = 402;
// Ties.
constexpr int tout1 = 410, tin1 = 420, trefbody = 437, trefxpos = 438, trefypos = 439, trefvelmysx = 440;
constexpr int trefvelmydx = 441, trefvelmydn = 442, trefvelmyup = 443, trefvelscalar = 444;
constexpr int trefvelyoursx = 445, trefvelyourdx = 446, trefvelyourdn = 447, trefvelyourup = 448;
constexpr int trefshell = 449, tieang = 450, tielen = 451, tieloc = 452, tieval = 453, tiepres = 454;
constexpr int tienum = 455, trefup = 456, trefdn = 457, trefsx = 458, trefdx = 459, trefaimdx = 460;
constexpr int trefaimsx = 461, trefshoot = 462, trefeye = 463, trefnrg = 464, trefage = 465, numties = 466;
constexpr int deltie = 467, fixang = 468, fixlen = 469, multi = 470, readtie = 471, memval = 473;
constexpr int memloc = 474, tmemval = 475, tmemloc = 476, reffixed = 477, treffixed = 478, trefaim = 479;
constexpr int tieang1 = 480, tielen1 = 484;
// Eyes.
constexpr int eye1 = 501, eye5 = 505, eye9 = 509, eyef = 510, focuseye = 511, eye1dir = 521;
constexpr int eye1width = 531;
// The bot seen, and its own signature.
constexpr int reftype = 685, refmulti = 686, refshell = 687, refbody = 688, refxpos = 689, refypos = 690;
constexpr int refvelscalar = 695, refvelsx = 696, refveldx = 697, refveldn = 698, refvelup = 699;
constexpr int refup = 701, refdn = 702, refsx = 703, refdx = 704, refaimdx = 705, refaimsx = 706;
constexpr int refshoot = 707, refeye = 708, refnrg = 709, refage = 710, refaim = 711, reftie = 712;
constexpr int refpoison = 713, refvenom = 714, refkills = 715, myup = 721, mydn = 722, mysx = 723;
constexpr int mydx = 724, myaimdx = 725, myaimsx = 726, myshoot = 727, myeye = 728, myties = 729;
constexpr int mypoison = 730, myvenom = 731;
// Messages, defences and chloroplasts.
constexpr int out1 = 800, in1 = 810, mkslime = 820, slime = 821, mkshell = 822, shell = 823;
constexpr int strvenom = 824, venom = 825, strpoison = 826, poison = 827, waste = 828, pwaste = 829;
constexpr int sharenrg = 830, sharewaste = 831, shareshell = 832, shareslime = 833, ploc = 834, vloc = 835;
constexpr int venval = 836, paralyzed = 837, poisoned = 838, pval = 839, backshot = 900, aimshoot = 901;
constexpr int chlr = 920, mkchlr = 921, rmchlr = 922, light = 923, sharechlr = 924;
}  // namespace cell

}  // namespace palestra::darwin
