use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::{Kernel, Simd};

/// Proof that the processor has AVX2, and with `VNNI` also AVX-512 with VNNI: only `detect` makes one.
///
/// The vectors are 256 bits wide either way, since the network works on half of a point's channels at a time,
/// which is 32 bytes. AVX-512 brings twice the registers, and a multiply-add in one instruction.
#[derive(Clone, Copy)]
pub(super) struct Avx2<const VNNI: bool>(());

impl Avx2<false> {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2")]
        fn with_avx2<K: Kernel>(simd: Avx2<false>, kernel: K) -> K::Output {
            kernel.run(simd)
        }
        // SAFETY: `self` proves AVX2.
        unsafe { with_avx2(self, kernel) }
    }
}

impl Avx2<true> {
    /// The variable lets one machine time both paths.
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        static IS_USABLE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx512vnni")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512bw")
                && std::env::var_os("NARABE_NO_AVX512").is_none()
        });
        IS_USABLE.then_some(Self(()))
    }

    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx512vnni,avx512vl,avx512bw")]
        fn with_vnni<K: Kernel>(simd: Avx2<true>, kernel: K) -> K::Output {
            kernel.run(simd)
        }
        // SAFETY: `self` proves these three.
        unsafe { with_vnni(self, kernel) }
    }
}

impl<const VNNI: bool> Simd for Avx2<VNNI> {
    type Bytes = __m256i;
    type Shorts = __m256i;
    type Ints = __m256i;

    #[inline(always)]
    fn add_bytes(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi8(a, b) }
    }

    #[inline(always)]
    fn sub_bytes(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sub_epi8(a, b) }
    }

    #[inline(always)]
    fn clipped_sum(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_max_epi8(_mm256_adds_epi8(a, b), _mm256_setzero_si256()) }
    }

    #[inline(always)]
    fn widen(self, a: __m256i) -> [__m256i; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_maddubs_epi16(_mm256_set1_epi16(1), a), _mm256_srai_epi16::<8>(a)] }
    }

    #[inline(always)]
    fn clip(self, a: __m256i, most: i8) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epi8(_mm256_max_epi8(a, _mm256_setzero_si256()), _mm256_set1_epi8(most)) }
    }

    #[inline(always)]
    fn widen_unsigned(self, a: __m256i) -> [__m256i; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_and_si256(a, _mm256_set1_epi16(0xff)), _mm256_srli_epi16::<8>(a)] }
    }

    #[inline(always)]
    fn multiply_pairs(self, small: __m256i, weights: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_maddubs_epi16(small, weights) }
    }

    #[inline(always)]
    fn relu(self, a: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_max_epi16(a, _mm256_setzero_si256()) }
    }

    #[inline(always)]
    fn add_ints(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi32(bytemuck::cast(pair)) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves the instructions of its branch.
        unsafe {
            if VNNI {
                _mm256_dpwssd_epi32(sums, a, b)
            } else {
                _mm256_add_epi32(sums, _mm256_madd_epi16(a, b))
            }
        }
    }

    #[inline(always)]
    fn total(self, sums: __m256i) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
