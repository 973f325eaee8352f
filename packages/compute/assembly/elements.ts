// One class for each element-wise operation, so that a kernel can take operations as type arguments.
// Unary operations ignore their second operand.
import { exp, log, splat, tanh } from "@sparsetune/linalg/assembly/transcendental";

export class Keep {
  apply<_T>(a: v128, _: v128): v128 {
    return a;
  }
}

export class Add {
  apply<T>(a: v128, b: v128): v128 {
    return v128.add<T>(a, b);
  }
}

export class Sub {
  apply<T>(a: v128, b: v128): v128 {
    return v128.sub<T>(a, b);
  }
}

export class Mul {
  apply<T>(a: v128, b: v128): v128 {
    return v128.mul<T>(a, b);
  }
}

export class Div {
  apply<T>(a: v128, b: v128): v128 {
    return v128.div<T>(a, b);
  }
}

export class SubFrom {
  apply<T>(a: v128, b: v128): v128 {
    return v128.sub<T>(b, a);
  }
}

export class DivInto {
  apply<T>(a: v128, b: v128): v128 {
    return v128.div<T>(b, a);
  }
}

export class Max {
  apply<T>(a: v128, b: v128): v128 {
    return v128.pmax<T>(a, b);
  }
}

export class Min {
  apply<T>(a: v128, b: v128): v128 {
    return v128.pmin<T>(a, b);
  }
}

export class Greater {
  apply<T>(a: v128, b: v128): v128 {
    return v128.and(v128.gt<T>(a, b), splat<T>(1));
  }
}

export class Sqrt {
  apply<T>(a: v128, _: v128): v128 {
    return v128.sqrt<T>(a);
  }
}

export class Exp {
  apply<T>(a: v128, _: v128): v128 {
    return inline.always(exp<T>(a));
  }
}

export class Log {
  apply<T>(a: v128, _: v128): v128 {
    return inline.always(log<T>(a));
  }
}

export class Tanh {
  apply<T>(a: v128, _: v128): v128 {
    return inline.always(tanh<T>(a));
  }
}
