/** The expression language: parsing, compiling to doubles, typesetting and comparing. */
@NullMarked
package dev.pinion.formula;

import org.jspecify.annotations.NullMarked;
