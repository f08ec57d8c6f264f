//! What a route to a fruit costs while filling the lawn: its own steps, and those that its shape will add to later routes.

use crate::common::Size;

/// The weights are in hundredths of a step. They were tuned on seeds that the benchmark does not use.
const STEP: i64 = 100;
/// For each step of the mean way from the route's end to a free cell.
const NEXT_FRUIT: i64 = 130;
/// For two neighbouring cells of which one is free a whole snake's length later than the other.
const ROUGHNESS: i64 = 60;

/// `free_at` says after how many steps each cell is free, and `arrivals` when the head could first be on it.
pub fn route_cost(size: Size, steps: usize, snake_length: usize, free_at: &[i32], arrivals: &[i32]) -> i64 {
    // The tail does not move on the step that eats.
    let now = steps as i32 - 1;
    let free_at = &free_at[..size.area()];
    // A cell that is cut off for now is reached when the body has moved on.
    let longest_way = (size.area() as i32 / 4).max(2 * (size.cols() + size.rows()));
    let mut ways: i64 = 0;
    for (&free_at, &arrival) in free_at.iter().zip(arrivals) {
        ways += i64::from(if free_at <= now { (arrival - now).min(longest_way) } else { 0 });
    }
    let mut roughness: i64 = 0;
    let difference = |(one, other): (&i32, &i32)| i64::from((now.max(*one) - now.max(*other)).abs());
    for row in free_at.chunks(size.cols() as usize) {
        roughness += row.iter().zip(&row[1..]).map(difference).sum::<i64>();
    }
    roughness += free_at.iter().zip(&free_at[size.cols() as usize..]).map(difference).sum::<i64>();
    let free_cells = (size.area() - snake_length - 1).max(1) as i64;
    STEP * steps as i64 + NEXT_FRUIT * ways / free_cells + ROUGHNESS * roughness / snake_length as i64
}
