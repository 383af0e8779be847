/* Vector primitives for the kernels. vector.pxd says what each one does. */
#ifndef NINEFOLD_VECTOR_H
#define NINEFOLD_VECTOR_H

#include <stdint.h>
#include <string.h>

#if defined(__wasm__) && !defined(__wasm_simd128__)
#error "ninefold must be built with -msimd128"
#endif
#if defined(__OPTIMIZE_SIZE__) || !defined(__OPTIMIZE__)
#error "ninefold must be built with -O3"
#endif

#if defined(__AVX2__)
#define VECTOR_BITS 256
#else
#define VECTOR_BITS 128
#endif

typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint32_t wide __attribute__((vector_size(VECTOR_BITS / 8)));
typedef uint8_t bytes16 __attribute__((vector_size(16)));
typedef uint64_t pair64 __attribute__((vector_size(16)));

#define PRIMITIVE static inline __attribute__((always_inline, unused))

#define popcount(word) __builtin_popcount(word)
#define popcount64(word) __builtin_popcountll(word)
#define lowest_bit(word) __builtin_ctz(word)
#define highest_bit(word) (31 ^ __builtin_clz(word))
PRIMITIVE int lowest_bit64(uint64_t word) { return word ? __builtin_ctzll(word) : 64; }

PRIMITIVE int rolled(int count) {
  __asm__("" : "+r"(count));
  return count;
}

/* Clang would merge zips into a general shuffle, and exchanges into selections. Both are slower in wasm. */
#if defined(__wasm__)
PRIMITIVE quad unmerged(quad x) {
  __asm__("" : "+r"(x));
  return x;
}
#else
#define unmerged(x) (x)
#endif

/* GCC has __builtin_shufflevector only from version 12. */
#if defined(__clang__)
#define SHUFFLE(type, a, b, ...) __builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__)
#else
#define SHUFFLE(type, a, b, ...) __builtin_shuffle((type)(a), (type)(b), (type){__VA_ARGS__})
#endif

#define element(vector, index) ((vector)[index])

PRIMITIVE wide wide_splat(uint32_t word) { return (wide){0} + word; }
/* V8 builds a constant vector anew at each use, in three instructions. It keeps one that was loaded. */
PRIMITIVE wide wide_mask(uint32_t word) {
  volatile uint32_t stored = word;
  return wide_splat(stored);
}
PRIMITIVE quad quad_of(uint32_t a, uint32_t b, uint32_t c) { return (quad){a, b, c, 0}; }
PRIMITIVE quad quad_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d) { return (quad){a, b, c, d}; }
PRIMITIVE quad quad_rotate(quad x) { return SHUFFLE(quad, x, x, 1, 2, 0, 3); }

PRIMITIVE bytes16 bytes_load(const uint8_t *from) {
  bytes16 x;
  memcpy(&x, from, sizeof x);
  return x;
}
PRIMITIVE void bytes_store(uint8_t *to, bytes16 x) { memcpy(to, &x, sizeof x); }
PRIMITIVE bytes16 bytes_splat(uint8_t byte) { return (bytes16){0} + byte; }
PRIMITIVE bytes16 bytes_equal(bytes16 a, bytes16 b) { return (bytes16)(a == b); }
PRIMITIVE bytes16 bytes_below(bytes16 a, bytes16 b) { return (bytes16)(a < b); }
#define ONE_BIT_EACH ((bytes16){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128})

PRIMITIVE quad zip_low(quad a, quad b) {
  return unmerged((quad)SHUFFLE(bytes16, a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}
PRIMITIVE quad zip_high(quad a, quad b) {
  return unmerged((quad)SHUFFLE(bytes16, a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
}

#if defined(__wasm__)
#include <wasm_simd128.h>
PRIMITIVE int quad_any(quad x) { return wasm_v128_any_true((v128_t)x); }
PRIMITIVE uint32_t bytes_top_bits(bytes16 x) { return wasm_i8x16_bitmask((v128_t)x); }
#elif defined(__SSE2__)
#include <immintrin.h>
#if defined(__AVX2__)
PRIMITIVE int quad_any(quad x) { return !_mm_testz_si128((__m128i)x, (__m128i)x); }
#else
PRIMITIVE int quad_any(quad x) { return _mm_movemask_epi8((__m128i)(x == 0)) != 0xFFFF; }
#endif
PRIMITIVE uint32_t bytes_top_bits(bytes16 x) { return _mm_movemask_epi8((__m128i)x); }
#elif defined(__aarch64__)
#include <arm_neon.h>
PRIMITIVE int quad_any(quad x) { return vmaxvq_u32((uint32x4_t)x) != 0; }
PRIMITIVE uint32_t bytes_top_bits(bytes16 x) {
  uint8x16_t bits = (uint8x16_t)((bytes16)(x > 127) & ONE_BIT_EACH);
  return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}
#else
PRIMITIVE int quad_any(quad x) { return (((pair64)x)[0] | ((pair64)x)[1]) != 0; }
PRIMITIVE uint32_t bytes_top_bits(bytes16 x) {
  uint32_t bits = 0;
  for (int i = 0; i < 16; i++) bits |= (uint32_t)(x[i] >> 7) << i;
  return bits;
}
#endif

PRIMITIVE bytes16 bytes_look_up(bytes16 table, bytes16 places) {
#if defined(__wasm__)
  return (bytes16)wasm_i8x16_swizzle((v128_t)table, (v128_t)places);
#elif defined(__SSSE3__)
  return (bytes16)_mm_shuffle_epi8((__m128i)table, (__m128i)places);
#elif defined(__aarch64__)
  return (bytes16)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)places);
#else
  bytes16 found = {0};
  for (uint8_t i = 0; i < 16; i++) found |= bytes_equal(places, bytes_splat(i)) & table[i];
  return found;
#endif
}

#if defined(__AVX2__)
PRIMITIVE wide wide_zip_low(wide a, wide b) { return (wide)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b); }
PRIMITIVE wide wide_zip_high(wide a, wide b) { return (wide)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b); }
PRIMITIVE wide wide_gather(uint8_t **rows, int at) {
  return (wide)_mm256_loadu2_m128i((const void *)(rows[128] + at), (const void *)(rows[0] + at));
}
PRIMITIVE void wide_scatter(uint8_t **rows, int at, wide x) {
  _mm256_storeu2_m128i((void *)(rows[128] + at), (void *)(rows[0] + at), (__m256i)x);
}
#else
#define wide_zip_low zip_low
#define wide_zip_high zip_high
PRIMITIVE wide wide_gather(uint8_t **rows, int at) { return (wide)bytes_load(rows[0] + at); }
PRIMITIVE void wide_scatter(uint8_t **rows, int at, wide x) { bytes_store(rows[0] + at, (bytes16)x); }
#endif

/* Sixteen lanes in every build, so that a search takes the same course everywhere. */
typedef uint16_t lanes __attribute__((vector_size(32)));
PRIMITIVE lanes lanes_splat(uint16_t word) { return (lanes){0} + word; }
#if defined(__AVX2__)
#define LANES_OPERATION(name, avx2, half) \
  PRIMITIVE lanes name(lanes a, lanes b) { return (lanes)avx2((__m256i)a, (__m256i)b); }
PRIMITIVE lanes lanes_table(const void *from) { return (lanes)_mm256_broadcastsi128_si256(_mm_loadu_si128(from)); }
PRIMITIVE uint32_t lanes_top_bits(lanes x) { return _mm256_movemask_epi8((__m256i)x) & 0x55555555; }
#else
typedef uint16_t eight __attribute__((vector_size(16)));
typedef int16_t signed_eight __attribute__((vector_size(16)));
typedef union { lanes whole; eight half[2]; } halves;
#define LANES_OPERATION(name, avx2, on_half) \
  PRIMITIVE eight name##_half(eight a, eight b) { return (eight)(on_half); } \
  PRIMITIVE lanes name(lanes a, lanes b) { \
    halves x = {a}, y = {b}; \
    return (halves){.half = {name##_half(x.half[0], y.half[0]), name##_half(x.half[1], y.half[1])}}.whole; \
  }
PRIMITIVE lanes lanes_table(const void *from) {
  return (halves){.half = {(eight)bytes_load(from), (eight)bytes_load(from)}}.whole;
}
PRIMITIVE uint32_t lanes_top_bits(lanes x) {
  halves both = {x};
  return (bytes_top_bits((bytes16)both.half[0]) | bytes_top_bits((bytes16)both.half[1]) << 16) & 0x55555555;
}
#endif
LANES_OPERATION(lanes_equal, _mm256_cmpeq_epi16, a == b)
LANES_OPERATION(lanes_above, _mm256_cmpgt_epi16, (signed_eight)a > (signed_eight)b)
LANES_OPERATION(lanes_least, _mm256_min_epu16, b ^ ((a ^ b) & (eight)(a < b)))
LANES_OPERATION(lanes_most, _mm256_max_epu16, a ^ ((a ^ b) & (eight)(a < b)))
LANES_OPERATION(lanes_look_up, _mm256_shuffle_epi8, bytes_look_up((bytes16)a, (bytes16)b))
PRIMITIVE uint32_t lanes_union(lanes x) {
  typedef uint64_t four __attribute__((vector_size(32)));
  uint64_t all = (((four)x)[0] | ((four)x)[2]) | (((four)x)[1] | ((four)x)[3]);
  all |= all >> 32;
  return (all | all >> 16) & 0xFFFF;
}

#if defined(__x86_64__)
#define processor_has_avx2() \
  (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
#define processor_has_avx512() \
  (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
#else
#define processor_has_avx2() 0
#define processor_has_avx512() 0
#endif

#endif
