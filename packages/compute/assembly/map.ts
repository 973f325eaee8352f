// Chooses the instance of the element-wise loop that an instruction names.
import { chain, Pass } from "./chain";
import { Add, Div, DivInto, Exp, Greater, Keep, Log, Max, Min, Mul, Sqrt, Sub, SubFrom, Tanh } from "./elements";
import { Element } from "./opcodes";

export function map<T>(pass: Pass): void {
  switch (pass.inner) {
    case Element.Add:
      mapOuter<T, Add, Keep>(pass);
      break;
    case Element.Sub:
      mapOuter<T, Sub, Keep>(pass);
      break;
    case Element.Mul:
      mapProduct<T>(pass);
      break;
    case Element.Div:
      mapOuter<T, Div, Keep>(pass);
      break;
    case Element.Keep:
      chain<T, Keep, Keep, Keep>(pass);
      break;
    case Element.Max:
      chain<T, Max, Keep, Keep>(pass);
      break;
    case Element.Min:
      chain<T, Min, Keep, Keep>(pass);
      break;
    case Element.Greater:
      chain<T, Greater, Keep, Keep>(pass);
      break;
    case Element.Sqrt:
      chain<T, Sqrt, Keep, Keep>(pass);
      break;
    case Element.Exp:
      chain<T, Exp, Keep, Keep>(pass);
      break;
    case Element.Log:
      chain<T, Log, Keep, Keep>(pass);
      break;
    case Element.Tanh:
      chain<T, Tanh, Keep, Keep>(pass);
      break;
  }
}

/** Only a product can have a middle operation, which adds or subtracts. Each instance adds to the module's size. */
function mapProduct<T>(pass: Pass): void {
  switch (pass.middle) {
    case Element.Keep:
      mapOuter<T, Mul, Keep>(pass);
      break;
    case Element.Add:
      mapOuter<T, Mul, Add>(pass);
      break;
    case Element.Sub:
      mapOuter<T, Mul, Sub>(pass);
      break;
    case Element.SubFrom:
      mapOuter<T, Mul, SubFrom>(pass);
      break;
  }
}

function mapOuter<T, Inner, Middle>(pass: Pass): void {
  switch (pass.outer) {
    case Element.Keep:
      chain<T, Inner, Middle, Keep>(pass);
      break;
    case Element.Add:
      chain<T, Inner, Middle, Add>(pass);
      break;
    case Element.Sub:
      chain<T, Inner, Middle, Sub>(pass);
      break;
    case Element.Mul:
      chain<T, Inner, Middle, Mul>(pass);
      break;
    case Element.Div:
      chain<T, Inner, Middle, Div>(pass);
      break;
    case Element.SubFrom:
      chain<T, Inner, Middle, SubFrom>(pass);
      break;
    case Element.DivInto:
      chain<T, Inner, Middle, DivInto>(pass);
      break;
  }
}
