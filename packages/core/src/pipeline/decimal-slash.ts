import { type Step, step } from "../mapped-text.ts";

/** The slash between two numbers that stand alone, with what is before and after them. */
const SLASH =
  /\/(?<=(\p{L}{0,8} ?)(?<![\p{Nd}/.,:-])(\p{Nd}{1,4})\/)(?=(\p{Nd}{1,3})(?!\p{Nd}|[/.,:-]\p{Nd}) ?([\p{L}٪%]{0,8}))/gu;

const UNIT = /^(?:[٪%]|درصد|هزار|میلی|تریلیون|برابر|ریشتر|درجه|سانتی|کیلو|متر|مگا|گیگا|هکتار|تن$|دلار|یورو)/;
const LABEL = /(?:شماره|صفحه|ماده|بند|تبصره|پلاک|واحد|کلاس|تاریخ|مورخ|سال|ص|ج) ?$/;
/** Halves, thirds, quarters, and all day every day. */
const FRACTION = /^(?:۱\/[۲۳۴]|۲\/۳|۳\/۴|۲۴\/۷)$/;

function isDecimal([, before, whole, part, after]: RegExpExecArray): boolean {
  // Slashes also group thousands.
  if (/^[۰0]{3}$/.test(part!)) return false;
  if (UNIT.test(after!)) return true;
  const isPersian = /^[۰-۹]+$/.test(whole! + part!);
  return isPersian && whole!.length < 4 && !LABEL.test(before!) && !FRACTION.test(`${whole}/${part}`);
}

/** Iranians type a slash for the decimal mark: ۲/۵ is two and a half. A date, a label or a common fraction keeps it. */
export const readDecimalSlash: Step = step(/\//, SLASH, (match) => (isDecimal(match) ? "٫" : "/"));
