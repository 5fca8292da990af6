# The words by which a roster is read, by language. Case, accents, spaces and punctuation do not matter, and within a
# list the best comes first. The class RosterWords says what each list is for.

English:
  first name: First name, Given name, Given names, Forename, Forenames, First, Given,
    Christian name, FName
  last name: Last name, Family name, Surname, Last, Family, Second name, Long name, LName
  name: Full name, Name, Display name, Sortable name, Last first, First last, Last name first name,
    First name last name, Surname forename, Forename surname, Name and surname
  name prefix: Surname prefix, Infix
  username: Username, SIS login ID, Login ID, Login, Login name, User, User principal name, Logon name, NetID,
    sAMAccountName
  email: Email, Email address, Mail, Primary email, School email
  role: Role, Role1, User type, Course role, Role name
  status: Status, Enrollment status, Enrolment status, Enroll status, Enrol status
  enabled: Enabled user, Enabled, Active, Availability, Available, Account enabled, Is active
  qualifier: Legal, Official, Child, Your, Of, The, S, Stu
  preferred: Preferred, Chosen
  student: Student, Students, Pupil, Learner, Participant, Trainee
  student role: Student enrollment, Member, Attendee, S, 5
  adult: Teacher, Teacher enrollment, Editing teacher, Non-editing teacher, Instructor, Lecturer, Professor, Tutor,
    Teaching assistant, TA enrollment, Aide, Staff, Faculty, Admin, Administrator, Manager, Owner, Proctor, Observer,
    Observer enrollment, Designer enrollment, Parent, Guardian, Relative, Mother, Father, Contact, Coach, Principal,
    Head teacher, Librarian, Counselor, Organizer
  title: Mr, Mrs, Ms, Miss, Dr, Prof
  present: Active, Enrolled, Current, On roll, Registered, Single registration
  gone: To be deleted, Deleted, Inactive, Withdrawn, Dropped, Left, Leaver, Suspended, Disabled, Transferred,
    Transferred out, Graduated, Unenrolled, Off roll, Not current, Archived, Exited
  negative: "False, No, N, 0, Unavailable"
  summary: Points possible, Test student, Date, Due date, Points, Max points, Maximum, Minimum, Class average, Average,
    Overall average, Group average, Mean, Median, Out of
  # OneRoster, School Data Sync and directory exports list everyone at a school.
  directory: Sourced ID, Agent sourced IDs, Org unit path, User principal name, Job title, sAMAccountName

German:
  first name: Vorname, Rufname, Vornamen
  last name: Nachname, Familienname, Zuname, Langname
  name: Vollständiger Name, Anzeigename, Name Vorname, Nachname Vorname, Vor- und Nachname, Vorname Nachname
  name prefix: Namenszusatz
  username: Benutzername, Anmeldename, Nutzername
  email: E-Mail-Adresse, Mailadresse
  role: Rolle, Funktion
  enabled: Aktiv
  qualifier: Des, Der, Innen, In
  student: Schüler, Schülerin, Studentin, Studierende, Studierender, Teilnehmer, Teilnehmerin, Lernende, Lernender
  adult: Lehrer, Lehrerin, Lehrkraft, Trainer, Trainerin, Dozent, Dozentin, Eltern
  title: Herr, Frau
  present: Aktiv
  gone: Inaktiv, Abgemeldet, Ausgetreten, Abgang, Gesperrt
  negative: Nein, Falsch
  summary: Datum, Punkte, Mögliche Punkte, Durchschnitt, Kursdurchschnitt, Summe, Gesamt

French:
  first name: Prénom, Prénom usuel, Prénom 1
  last name: Nom de famille
  name: Nom complet, Nom, Nom prénom, Nom et prénom, Prénom nom, Prénom et nom
  username: Identifiant, Nom d'utilisateur
  email: Courriel, Adresse de courriel, Adresse e-mail, Adresse mail, Mél
  role: Profil
  status: Statut
  enabled: Actif
  qualifier: De, L
  student: Élève, Étudiant, Étudiante, Apprenant, Apprenante, Participante
  adult: Enseignant, Enseignante, Professeur, Professeure
  title: Mme, Monsieur, Madame
  present: Actif, Inscrit, Inscrite
  gone: Inactif, Sorti, Sortie, Radié, Radiée, Suspendu
  negative: Non, Faux
  summary: Moyenne, Moyenne de la classe, Points possibles

Spanish and Catalan:
  first name: Primer nombre, Nombre de pila
  last name: Apellidos, Apellido, Primer apellido, Apellido paterno, Apellido 1, 1er apellido, 1º apellido,
    Ap. paterno, Paterno, Cognoms, Primer cognom
  second last name: Segundo apellido, Apellido materno, Apellido 2, 2º apellido, 2do apellido, Ap. materno,
    Materno, Segon cognom
  name: Nombre completo, Nombre y apellidos, Nombre y apellido, Apellidos y nombre, Apellido y nombre,
    Apellidos nombre, Nombre, Nombres
  username: Usuario, Nombre de usuario
  email: Correo, Correo electrónico, Dirección de correo
  role: Rol, Perfil
  status: Estado, Estado matrícula
  enabled: Activo
  qualifier: Del, La, A
  student: Alumno, Alumna, Estudiante, Participante
  adult: Profesor, Profesora, Docente, Maestro, Maestra
  title: Sra, Srta
  present: Activo, Activa, Alta, Matriculado, Matriculada
  gone: Baja, Inactivo, Inactiva, Retirado, Retirada, Anulada, Trasladada
  negative: Falso
  summary: Fecha, Puntos, Puntos posibles, Promedio, Media de la clase, Promedio de la clase, Estudiante de prueba

Dutch:
  first name: Roepnaam, Voornaam, Voornamen
  last name: Achternaam, Familienaam
  name: Volledige naam, Naam
  name prefix: Tussenvoegsel, Voorvoegsel, Tussenv, Tussenvoegsel achternaam
  particle: van, de, der, den, het, 't, te, ten, ter, in, op, aan, bij, uit, vd, v.d., von, zu, la, le, du, el
  username: Gebruikersnaam, Inlognaam
  email: E-mailadres
  qualifier: Van, En
  student: Leerling, Studente, Cursist, Deelnemer
  adult: Docent, Leraar, Leerkracht, Ouder, Medewerker
  title: Dhr, Mevr
  present: Actief, Ingeschreven
  gone: Uitgeschreven, Inactief
  negative: Nee, Onwaar
  summary: Gemiddelde, Punten, Totaal

Italian and Portuguese:
  first name: Primeiro nome, Nome próprio
  last name: Cognome, Sobrenome, Apelido, Último nome
  name: Nome completo, Cognome e nome, Nome e cognome, Cognome nome, Nominativo, Nome
  username: Nome utente, Nome de usuário, Nome de utilizador, Utilizador
  email: Indirizzo email, Endereço de email
  role: Ruolo, Papel, Função
  status: Stato, Situação
  qualifier: Do, Da, Dell, Dello
  student: Alunno, Alunna, Studentessa, Allievo, Allieva, Aluno, Aluna, Estudante
  adult: Insegnante, Professore, Professora, Genitore
  present: Attivo, Ativo, Ativa
  gone: Ritirato, Ritirata, Trasferito, Trasferita, Inativo, Inativa, Transferido, Transferida
  negative: Não
  summary: Data, Punti, Pontos, Media del corso, Média da turma

Nordic:
  first name: Förnamn, Fornavn, Etunimi, Etunimet, Kutsumanimi
  last name: Efternamn, Efternavn, Etternavn, Sukunimi
  name: Namn, Navn, Nimi
  username: Användarnamn, Brugernavn, Brukernavn, Käyttäjätunnus
  email: E-post, E-postadress, E-postadresse, Sähköposti, Sähköpostiosoite
  role: Roll, Rooli
  student: Elev, Elever, Oppilas, Opiskelija
  adult: Lärare, Lærer, Opettaja
  negative: Nej, Nei, Ei
  summary: Möjliga poäng, Mulige poeng

Polish, Czech and Slovak:
  first name: Imię, Imiona, Křestní jméno, Krstné meno
  last name: Nazwisko, Příjmení, Priezvisko
  name: Imię i nazwisko, Nazwisko i imię, Jméno a příjmení, Příjmení a jméno, Meno a priezvisko, Jméno, Meno
  username: Nazwa użytkownika, Uživatelské jméno
  email: Adres e-mail
  role: Rola
  qualifier: Ucznia, Žáka
  student: Uczeń, Uczennica, Studentka, Žákyně, Žiačka
  # These are surnames too, so a list may start with one.
  student role: Žák, Žiak
  adult: Nauczyciel, Nauczycielka, Rodzic, Učitel, Učitelka
  negative: Nie, Ne
  central european: Nazwisko, Imię, Imiona, Jméno, Meno, Priezvisko

Hungarian, Romanian, Croatian and Turkish:
  first name: Keresztnév, Utónév, Prenume, Adı
  last name: Vezetéknév, Családnév, Nume de familie, Prezime, Priimek, Soyadı, Soyad
  name: Teljes név, Név, Nume și prenume, Nume, Ime i prezime, Prezime i ime, Ime, Adı soyadı, Ad soyad
  username: Felhasználónév, Korisničko ime, Kullanıcı adı
  email: E-posta
  qualifier: Neve
  student: Tanuló, Diák, Elevă, Učenik, Učenica, Öğrenci
  adult: Tanár, Nastavnik, Öğretmen
  central european: Név, Vezetéknév, Keresztnév, Nume, Prenume, Ime, Prezime, Priimek, Ime i prezime

Russian, Ukrainian and Greek:
  last name: Фамилия, Прізвище, Επώνυμο
  name: ФИО, Ф.И.О., Фамилия имя, Фамилия и имя, Фамилия имя отчество, ПІБ, Имя, Ім'я, Ονοματεπώνυμο, Όνομα
  username: Логин, Имя пользователя, Логін
  email: Почта, Электронная почта, Эл. почта, Адрес электронной почты, Електронна пошта
  role: Роль
  status: Статус
  qualifier: Ученика, Учащегося, Обучающегося, Учня
  student: Ученик, Ученица, Учащийся, Учащаяся, Обучающийся, Студент, Студентка, Учень, Учениця, Μαθητής, Μαθήτρια
  adult: Учитель, Преподаватель, Родитель, Вчитель
  gone: Выбыл, Выбыла, Отчислен, Отчислена
  negative: Нет, Ні

Chinese, Japanese and Korean:
  first name: 名
  last name: 姓, 姓氏, 苗字, 성
  name: 姓名, 氏名, 名前, 名字, 성명, 이름
  # The name as it is pronounced.
  preferred: カナ, フリガナ, かな, ふりがな
  username: 用户名, 账号, 帳號, ユーザー名, ユーザ名, ログインID, 아이디
  email: 邮箱, 电子邮件, 电子邮箱, 電子郵件, メール, メールアドレス, 이메일
  role: 角色, 身份, 役割, ロール, 역할
  student: 学生, 學生, 生徒, 児童, 학생
  adult: 教师, 老师, 教師, 老師, 家长, 先生, 教員, 保護者, 교사
  gone: 退学, 转出, 転出
  summary: 合计, 合計, 平均

Arabic, Hebrew, Indonesian and Vietnamese:
  first name: الاسم الأول, שם פרטי, Nama depan
  last name: اسم العائلة, שם משפחה, Nama belakang
  name: الاسم الكامل, الاسم, اسم الطالب, שם מלא, שם, Nama lengkap, Nama, Họ và tên, Họ tên
  username: اسم المستخدم, שם משתמש
  email: البريد الإلكتروني
  student: طالب, طالبة, תלמיד, תלמידה, Siswa, Học sinh
  adult: معلم, מורה, Giáo viên
