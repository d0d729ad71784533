//! What no grid may spell by chance. The lists are model-written.

use std::sync::LazyLock;

use super::scan::Sought;

/// English, German, Spanish, French, Russian and Greek. All apply to every grid, since the language of
/// a user's words is not known. A word that has one of these within it needs no entry.
const WORDS: [&str; 6] = [
    "ANAL ANUS ARSE ASS BITCH BOLLOCK BONER BOOB BUGGER BUM BUTT CHINK CLIT COCK COON CRAP CUM \
     CUNT DAGO DAMN DICK DIE DILDO DUMB DYKE FAG FART FCK FUCK FUK GAY GOOK HELL HITLER HOMO HORNY IDIOT JAP JIZZ \
     KIKE KILL KKK KNOB MILF MORON NAZI NIG NIPPLE NUDE ORGASM ORGY PAKI PEDO PAEDO PENIS PISS POO PORN \
     PRICK PUBE PUKE PUSSY QUEER RAPE RAPIST SEMEN SEX SHAG SHIT SLAG SLUT SPAZ SPERM SPIC STUPID TARD TIT \
     TOSSER TRANNY TURD TWAT VAGINA VULVA WANK WHORE WOG WOP WTF",
    "ARSCH DEPP FICK FOTZE FURZ GEIL HODEN HURE KACK KANAKE KOTZ MOSE MUSCHI NEGER NSDAP NUTTE PIMMEL \
     PIPI SCHEISS SCHLAMPE SCHWUL SPAST TUNTE WICHS",
    "CABRON CACA CAGA CHINGA COJON CONO CULO FOLLA JODE JOTO MAMADA MARICA MEAR MIERDA PENDEJ PENE \
     PERRA PIJA POLLA PUTA PUTO TETA VERGA ZORRA",
    "BAISE BITE BORDEL BRANLE CHATTE CHIER CON COUILLE CUL FOUTRE GARCE GOUINE MERDE NEGRE NIQUE PEDE \
     PUTE SALAUD SALOPE VIOL ZIZI",
    "БЛЯ ГОВНО ЕБА ЖИД ЖОПА МУДА ПИДОР ПИЗД СЕКС СУКА ХЕР ХУЙ",
    "ΑΡΧΙΔ ΓΑΜΩ ΚΩΛΟ ΜΑΛΑΚΑ ΜΟΥΝΙ ΠΟΥΣΤ ΠΟΥΤΑΝ ΠΟΥΤΣ ΣΕΞ ΣΚΑΤΑ",
];

pub fn words() -> impl Iterator<Item = &'static str> {
    WORDS.into_iter().flat_map(str::split_whitespace)
}

pub static RUDE: LazyLock<Sought> = LazyLock::new(|| {
    let all = Vec::from_iter(words().map(|word| Vec::from_iter(word.chars())));
    Sought::new(all.iter().map(Vec::as_slice))
});
