import { isOffensive } from './offensive-names.js';

const list = (text) => text.trim().split(/\s*,\s*/);

const ORDINARY = list(`
  Scunthorpe, Penistone, Essex, Middlesex, Sussex, Clitheroe, Lightwater, Cockermouth, Cockburn, Cumbria, Arsenal,
  Montenegro, Río Negro, Nigeria, Niger, Titicaca, Bitche, Condom, Assisi, Fukuoka, Fukushima, Phuket, Pissouri, Wankdorf,
  Dickens, Dickinson, Dick, Dicky, Moby Dick, Philip K. Dick, Dick Van Dyke, Dykes, Hancock, Hitchcock, Babcock, Peacock,
  Cocker, De Cock, DeCock, Cox, Cummings, Cumming, Cumberbatch, Hooker, Sexton, Titus, Tito, Titmuss, Butt, Glass, Bassett,
  Cassandra, Cassidy, Fanny, Willy, Randy, Gaylord, Analise, Annalise, Analía, Analy, Anusha, Anushka, Janus, Magnus,
  Nigel, Nigella, Draper, Raper, Fagan, Fagin, Pricket, Turdiev, Shitara, Therapist, Grape, Classic Player, Assassin,
  Assunção, Conceição, Cunha, Fagundes, Putin, Kike García, Enrique, Concha, Asunción, Penélope, Negrón, Canal, Peña,
  Kuntz, Kunze, Cuntz, Fuchs, Fick, Fock, Focke, Feck, Assmann, Asser, Wankel, Wanke, Dickmann, Weiß, Großarl, Tittel,
  Bastardo, Massé, Rapin, Pissarro, Assange, Arsène, Cocteau, Benoît, Anaïs, Bitchener, Bouchard, Fage, Titouan,
  Shital, Shitole, Harshit, Akshit, Dikshit, Kshitij, Ashita, Hardik, Sukhdeep, Analjit, Poornima, Titli,
  Matsushita, Yamashita, Kinoshita, Takeshita, Fukuda, Fumiko, Fu Jian, Wang, Dong, Phúc, Bích, Ho Fuk Yan, Shi Ting,
  Pornthip, Supaporn, Kittiporn, Dildora, Nigar, Nigora, Semen Petrov, Семён, Arsen, Arseniy, Rabinovitch, Lipshitz,
  Assad, Hassan, Nasser, Yassin, Abo Bakr, Abeed, Cumhur, Cuma, Ufuk, Şükrü, Fagerström, Åsa, Slutsky, Vaginov, 王小明,
  F. K. Smith, A. S. S. Rao, Player 4550, Guest 7175, Room 455, dick1960, cassie_1984, ShitalPatel, Ann 😀`);

const OFFENSIVE = list(`
  fuck, FUCK YOU, fucker, motherfucker, xXfuckmasterXx, f*ck, f.u.c.k, F U C K, fuuuck, ｆｕｃｋ, fück, shit, sh1t, Shitty,
  bullshit, shithead, ShitLord, shit99, piece_of_shit, cunt, Big Cunt, cunts, bitch, b1tch, Bitches, asshole, a$$hole,
  ass, dumbass, jackass, arsehole, dickhead, BigDickhead, bigdick, cocksucker, wanker, twat, whore, slut, slutty, tits,
  pussy, penis, porn, rapist, retard, retarded, faggot, fag, nigger, n1gger, nigga, bastard, bollocks, blowjob, dildo`);

test('passes real given names, surnames and places', () => {
  expect(ORDINARY.filter((name) => isOffensive(name, []))).toEqual([]);
});

test('refuses obscenities and slurs, disguised or built into an insult', () => {
  expect(OFFENSIVE.filter((name) => !isOffensive(name, []))).toEqual([]);
});

test("refuses a site's own words and phrases, as whole words whatever their case or accents", () => {
  const words = ['Mérde', 'daily planet', 'admin', '傻瓜', '💩', '.*'];
  const refused = list(
    'merde, La MERDE, merde99, GrosseMerde, m.e.r.d.e, Daily-Planet, dailyplanet, Admin, 大傻瓜, Mr 💩',
  );
  const passed = list('Badminton, Emerdel, Daily Reader, Planet, 西瓜');
  expect([...refused, ...passed].filter((name) => isOffensive(name, words))).toEqual(refused);
});
