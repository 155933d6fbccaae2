command-unknown = No existe la orden { $name }.
command-owners = Eso solo puede hacerlo su responsable.
command-not-yours = Ahora no te toca hacer eso.
command-arguments = La orden { $name } lleva estos valores: { $takes }.
command-value = La orden { $name } recibió un valor incorrecto: { $why }
command-other-seat = Ese puesto es de otra persona.
