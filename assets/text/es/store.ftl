store-last-lost = Se perdió lo último que se guardó, quizá por un corte de luz. El resto está a salvo.
store-from-backup = Los datos estaban dañados, así que se usa la última copia. Las partidas y cartas posteriores se han perdido.
store-no-backup = Los datos estaban dañados y no hay copia. Se han perdido las cartas y las puntuaciones.
store-repaired = Los datos estaban dañados y se han reparado. Pueden faltar partidas antiguas en las estadísticas.
store-newer = { $file } es de una versión más nueva de Culprit (formato { $found }; esta lee hasta el { $known }). Sigue intacto: actualiza Culprit para usarlo.
store-disk-full = No se guarda nada: el disco está lleno.
store-out-of-reach = No se guarda nada: no se puede abrir la carpeta de datos.
store-read-only = No se guarda nada: la carpeta de datos es de solo lectura.
store-locked = No se guarda nada: otro programa ha bloqueado los datos.
store-disk-failing = No se guarda nada: el disco está lleno o falla.
store-keeps-nothing = Esta mesa no guarda nada, así que no hay nada que copiar ni restaurar.
store-job-failed = El sistema dice: { $cause }.
store-deck-damaged = El archivo de mazo { $file } está dañado y no se ha podido recuperar. Arréglalo, o importa otra vez el mazo.
store-deck-back = El archivo de mazo { $file } estaba vacío o ilegible, así que vuelve su última copia buena.
store-deck-back-and-kept = El archivo de mazo { $file } estaba cortado o tenía un error, así que vuelve su última copia buena. Su contenido queda en { $kept }.
store-uploaded-file = Este archivo
store-unusable-backup = { $file } no es una copia utilizable: { $cause }. No se ha cambiado nada.
store-not-restored = La copia no se puede usar: { $cause }. No se ha cambiado nada.
store-unknown-part = "{ $part }" no es una parte de una copia. Usa { $parts }.
store-restore-under-way = Se está restaurando otra copia. Espera a que termine.
store-restore-tags = Pegatinas: { $added } más, { $changed } con cambios, { $removed } menos.
store-restore-decks = Mazos: { $added } más, { $changed } con cambios, { $removed } menos.
store-restore-scores =
    Puntuaciones y perfiles: los de la copia, con { $after } { $after ->
        [one] partida
       *[other] partidas
    } en lugar de { $before }.
store-settings-back = Los ajustes y su copia estaban dañados, y se han recuperado de la última copia de seguridad. Revisa los que hayas cambiado después.
