/** The address of `length` float64 values on the caller's stack, not cleared. */
export declare function allocate(length: i32): usize;

/** Gives back an allocation and all later ones. */
export declare function release(address: usize): void;
