//! Limbs and digits, against `u128` and std's formatting.

use crate::solution::decimal::{eight_digits, Converter};
use crate::solution::limbs;
use crate::support::seeded;
use proptest::{collection::vec, prelude::*};

fn to_limbs(value: u128) -> Vec<u32> {
    (0..4).map(|limb| (value >> (32 * limb)) as u32).collect()
}

/// Four places in `base`, often empty or full: inner zeros, and carries that ripple.
fn awkward(base: u128) -> impl Strategy<Value = u128> {
    let place = prop_oneof![Just(0), Just(base - 1), 0..base];
    vec(place, 4).prop_map(move |places| places.iter().fold(0, |sum, place| sum * base + place))
}

fn assert_digits(value: u128, converter: &mut Converter) {
    let digits = String::from_utf8_lossy(converter.digits(&to_limbs(value)));
    assert_eq!(digits, value.to_string());
}

#[test]
fn digits_around_every_power_of_two_and_ten() {
    let mut converter = Converter::default();
    let tens = (0..=38).map(|exponent| 10u128.pow(exponent));
    for power in tens.chain((0..128).map(|exponent| 1 << exponent)) {
        (power - 1..=power + 1).for_each(|value| assert_digits(value, &mut converter));
    }
}

#[test]
fn eight_digits_for_every_value_of_either_half() {
    for half in 0..10_000 {
        for group in [half, half * 10_000, half * 10_001, half * 9_999 + 9_999] {
            assert_eq!(eight_digits(group), format!("{:08}", group).as_bytes());
        }
    }
}

#[test]
#[should_panic(expected = "the sum does not fit its limbs")]
fn a_carry_out_of_the_top_limb_is_not_dropped() {
    limbs::add(&[u32::MAX, u32::MAX], &[1, 0], &mut [0; 2]);
}

#[test]
fn a_width_is_exactly_enough() {
    for factor in [1, 2, 3, 8191, 8192, 10_000, 16_383, 16_384] {
        for exponent in 0..100 {
            let number = to_limbs((factor as u128) << exponent);
            let width = limbs::needed_for(factor, exponent);
            assert_ne!(number[width - 1], 0);
            assert!(number[width..].iter().all(|&limb| limb == 0));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn addition(left in awkward(1 << 32), right in awkward(1 << 32)) {
        let (left, right) = (left % (1 << 127), right % (1 << 127));
        let mut sum = [0; 4];
        limbs::add(&to_limbs(left), &to_limbs(right), &mut sum);
        prop_assert_eq!(sum.to_vec(), to_limbs(left + right));
    }

    #[test]
    fn division(value in awkward(1 << 32), divisor in 1..=u32::MAX) {
        let mut number = to_limbs(value);
        let remainder = limbs::divide(&mut number, divisor);
        prop_assert_eq!(number, to_limbs(value / u128::from(divisor)));
        prop_assert_eq!(u128::from(remainder), value % u128::from(divisor));
    }

    #[test]
    fn digits(value in prop_oneof![awkward(1 << 32), awkward(100_000_000)]) {
        assert_digits(value, &mut Converter::default());
    }
}
