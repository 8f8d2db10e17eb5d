// Which build of a program an x86-64 processor runs fastest.

#pragma once

#include <cpuid.h>

#include <cstdint>

namespace basil {

enum class ProcessorLevel : uint8_t { kSse2, kSse4, kAvx2, kPext, kAvx512 };

// What CPUID and XGETBV report.
struct Processor {
  static Processor OfThisMachine() {
    Processor found = {};
    unsigned unused = 0, vendor = 0, signature = 0;
    __get_cpuid(0, &unused, &vendor, &unused, &unused);
    __get_cpuid(1, &signature, &unused, &found.basic, &unused);
    __get_cpuid_count(7, 0, &unused, &found.structured, &unused, &unused);
    __get_cpuid(0x80000001, &unused, &unused, &found.extended, &unused);
    if (found.basic & bit_OSXSAVE)
      asm volatile("xgetbv"
                   : "=a"(found.saved_registers), "=d"(unused)
                   : "c"(0));
    constexpr unsigned kZen3Family = 0x19;
    const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    found.slow_pext = vendor != signature_INTEL_ebx && family < kZen3Family;
    return found;
  }

  // Wide vectors also need a system that saves their registers.
  constexpr ProcessorLevel FastestLevel() const {
    const auto has = [](unsigned bits, unsigned wanted) {
      return (bits & wanted) == wanted;
    };
    if (!has(basic, bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 |
                        bit_POPCNT | bit_CMPXCHG16B))
      return ProcessorLevel::kSse2;
    if (!has(basic, bit_AVX | bit_F16C | bit_FMA | bit_MOVBE) ||
        !has(structured, bit_AVX2 | bit_BMI | bit_BMI2) ||
        !has(extended, bit_LZCNT) || !has(saved_registers, 0x06))
      return ProcessorLevel::kSse4;
    if (has(structured, bit_AVX512F | bit_AVX512BW | bit_AVX512CD |
                            bit_AVX512DQ | bit_AVX512VL) &&
        has(saved_registers, 0xe0))
      return ProcessorLevel::kAvx512;
    return slow_pext ? ProcessorLevel::kAvx2 : ProcessorLevel::kPext;
  }

  unsigned basic;
  unsigned structured;
  unsigned extended;
  unsigned saved_registers;  // Zero where the system has turned XSAVE off.
  // AMD's processors before Zen 3 take hundreds of cycles for it.
  bool slow_pext;
};

}  // namespace basil
