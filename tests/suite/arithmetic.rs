//! Limbs and digits, against `u128` and std's formatting.

use crate::solution::decimal::{self, eight_digits};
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

fn assert_digits(value: u128, groups: &mut Vec<u32>) {
    let mut text = b"kept ".to_vec();
    decimal::append(&to_limbs(value), groups, &mut text);
    assert_eq!(String::from_utf8(text).unwrap(), format!("kept {}", value));
}

#[test]
fn digits_around_every_power_of_two_and_ten() {
    let mut groups = Vec::new();
    let tens = (0..=38).map(|exponent| 10u128.pow(exponent));
    for power in tens.chain((0..128).map(|exponent| 1 << exponent)) {
        (power - 1..=power + 1).for_each(|value| assert_digits(value, &mut groups));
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
        assert_digits(value, &mut Vec::new());
    }
}
