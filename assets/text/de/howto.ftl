howto-culprit = Einer der Verdächtigen war es. In schweren Fällen sind es mehrere.
howto-statements = Jeder macht eine Aussage. Die Akte verrät, wie viele lügen.
howto-lying = Ein Täter kann die Wahrheit sagen, und Unschuldige können lügen.
howto-facts = Achte darauf, wer was frisst, wer größer ist und wer neben wem sitzt.
howto-stars = Klag den Täter an. Je schneller, desto mehr Sterne.
howto-title = So geht’s ({ $page }/{ $pages })
howto-got-it = Alles klar
