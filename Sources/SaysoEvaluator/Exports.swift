// Values refer to declarations and places, so whoever uses the evaluator needs those types too.
@_exported import SaysoSyntax
