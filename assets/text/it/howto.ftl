howto-culprit = È stato uno dei sospettati. Nei casi difficili, più di uno.
howto-statements = Ognuno dice una cosa. Il fascicolo dice quanti mentono.
howto-lying = Un colpevole può dire la verità, e un innocente può mentire.
howto-facts = Guarda chi mangia cosa, chi è più alto e chi sta accanto a chi.
howto-stars = Accusa il colpevole. Prima lo fai, più stelle vinci.
howto-title = Come si gioca ({ $page }/{ $pages })
howto-got-it = Capito
