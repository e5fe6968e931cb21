import { describe, expect, test } from "vitest";
import { compareValues, isSlip, isValue, sameNumber } from "./index.ts";

// Each line: the expected text and any question, then answers under their result. All are model-written.
const CASES = String.raw`
12500 ? How many metres are in 12.5 km? | same: 12 500 ;; 12,500 ;; 12500 m ;; 1.25e4 ;; twelve thousand five hundred ;; There are 12,500 metres in 12.5 km. | form: 12.5 km | value: 1250 ;; 12.5 | unit: 12500 km
√3/2 | same: sqrt(3)/2 ;; (√3)/2 ;; 0.866 | value: 1.22 ;; sqrt(3/2)
AUGGCCUAA ? Write the mRNA. | same: aug gcc uaa | value: AUGGCCUAG ;; ATGGCCTAA
KHOORZRUOG | near-miss: KHOORZRUOH
appendChild | near-miss: apendChild
[0, 5) | same: [0,5) | near-miss: (0, 5) ;; [0, 5]
0.05, 0.5, 0.55 ? Put them in order. | same: 0.05 0.5 0.55 ;; 0.05 < 0.5 < 0.55 | value: 0.5 0.05 0.55
However, he left. ? Put the comma in: However he left. | same: However, he left | near-miss: However he left. ;; However he, left.
HELLO ? What does print("Hello".upper()) output? | same: HELLO | near-miss: hello
7.0 ? What does the program print? | near-miss: 7
4500 ? Write 4.5 x 10^3 as an ordinary number. | same: 4,500 | form: 45 x 10^2
4/8 ? Write 1/2 with denominator 8. | same: 4/8 | form: 2/4 ;; 0.5
00001101 | same: 00001101 | form: 1101
9π ? Give the area in terms of π. | same: 9 pi | form: 28.27
15:45 ? Write 3:45 pm in 24-hour time. | same: 1545 | form: 3:45 pm
(x+2)^2 - 3 ? Complete the square. | same: -3 + (x+2)^2 | form: x(x+4)+1
x = 2 | same: 2 ;; x=2 | near-miss: y = 2
1,25 | same: 1,250 | value: 1,350
1250 | near-miss: 1.250
four hundred and five | same: four hundred five ;; 405
2+ | same: +2 | value: 2-
-5% | same: 5% decrease | value: 5% increase
5% ? By how much did the price fall? | same: 5% decrease | near-miss: 5% increase
0.333... | unknown: 0.3 recurring
2.5 million | unknown: 2.5m
1.5 m | unknown: 1m50 ;; 1m5 | unit: 1.5 m2 | value: 1.6 m
66 in | unknown: 5ft6
8 m^3 | same: 8m3 | value: 9m3
2500000 | unknown: 25 lakh ;; 2500 grand | value: 26 lakh
3000000 | unknown: 3 Mio ;; 3 mil
0.75 | unknown: 3 quarters
30000 | unknown: 3 万 ;; 3 만 ;; 0.3 लाख
3 | same: 3 个 | unknown: 3 万 | value: 4 个
3.5 | same: 3·5 | value: 3·6
3·5 cm | same: 3.5 cm ;; 35 mm | value: 3.6 cm
3·5 ? Write 15 as a product of primes. | same: 3 × 5 ;; 3·5
45° | unknown: π/4 ;; 0.785 | value: π/3
π/6 | unknown: 30° ;; 30 | value: 60°
10 | unknown: 1010 binary | value: 5 cm ;; 6 pairs
8 ? How many legs has a spider? | value: 4 legs | unknown: 4 pairs
90° clockwise | unknown: 270° anticlockwise | value: 90° anticlockwise
20 °C ? What is the temperature rise? | unknown: 20 K ;; 293.15 K
0.0025 | same: 2.5e-3 ;; 2.5 x 10^-3 ;; 2.5×10⁻³ ;; $2.5 \times 10^{-3}$ ;; .0025 ;; 0,0025 ;; 1/400 ;; 2.5*10^(-3) | value: 2.5e3 ;; -0.0025 ;; 0.003
3 x 10^8 | same: 300000000 ;; 300 million ;; 3E8 ;; 3.0 x 10^8 m/s | value: 8 x 10^3 ;; 3 x 10^9 ;; 300000001
y = 2/5 ? Solve 5y = 2. | same: y = 2 / 5 ;; 0.4 ;; y=0.4 ;; two fifths ;; 5y = 2 so y = 2/5 | value: 5/2 ;; y = -2/5
1/4 | same: \(\frac{1}{4}\) ;; ¼ ;; 25% ;; a quarter ;; 2/8 ;; \dfrac14 | value: 1/2 ;; 4
1/3 | same: 0.333 ;; 0.33 ;; 33.3% | value: 0.3 ;; 0.34
3/4 ? Write 6/8 in its simplest form. | same: 3/4 | form: 6/8 ;; 9/12
3/4 ? Write 0.75 as a fraction. | form: 0.75 ;; 75%
1 1/2 | same: 1½ ;; 1.5 ;; 3/2 ;; one and a half ;; 1\frac{1}{2} | value: 11/2
4.5 x 10^3 ? Write 4500 in standard form. | same: 4.5e3 | form: 4500 ;; 45 x 10^2
-7 | same: minus seven ;; −7 ;; -3 + -4 = -7 ;; negative 7 ;; It is -7. | value: 7 | unknown: not -7 ;; less than -7 | hedged: 7 or -7
42 ? What is 6 x 7? | same: 6 x 7 = 42 ;; 42 = 6 x 7 ;; forty-two ;; 42 (6 x 7) ;; XLII | form: 6 x 7 ;; 40 + 2 | unknown: 9^9^9^9 ;; process.exit() ;; 42 squared
3.14 ? Give pi to 2 decimal places. | same: 3.14 | value: 3.142
25% | same: 25 ;; 0.25 ;; 25 percent ;; 1/4 | value: 2.5%
£2.50 | same: 250p ;; 2.5 ;; 2.50 pounds ;; £2.5 | unit: $2.50 | value: £25
12 m | same: 12 metres ;; 12m ;; 1200 cm ;; 0.012 km ;; 12 ;; It rolls 12 m before stopping? no wait = 12 m | unit: 12 kg ;; 12 cm ;; 12 m^2 ;; 12 m/s ;; It rolls 12 kg in all | value: 13 m
5 µA | same: 5 uA ;; 0.005 mA ;; 5 microamps ;; 5\,\mu\text{A} | unit: 5 mA
5 mW | unit: 5 MW
12 V | same: 12 v ;; 12 Volts ;; 12V | unit: 12 A
30 km/h ? How fast is the train? | same: 90/3 = 30 km/h ;; 30 kph ;; 30 kilometres per hour ;; 30 km h^-1 ;; 8.33 m/s ;; 30 KM/H ;; The train goes at 30 km/h on average | value: km/h ;; 90/3 = 31 km/h | unit: 30 h/km ;; 30 mph ;; 30 km
30 km/h ? How fast is the train? Give the unit. | no-unit: 30 | same: 30 km/h
30 km/h ? How fast is the train, in km/h? | same: 30 | form: 8.333 m/s
2 min | same: 120 s ;; 120 seconds ;; two minutes | unit: 2 s ;; 2 h
90 min | same: 1.5 hours ;; 1 h 30 min ;; 1 hour and 30 minutes
9.8 m/s^2 | same: 9.8 N/kg ;; 9.8 m/s² ;; 9.81 m/s2 ;; 9.8 m s-2 ;; 9.8 metres per second squared ;; 9.8 m/s/s ;; 9.8 ms^-2 | unit: 9.8 m/s
100 °C | same: 100 degrees Celsius ;; 373.15 K ;; 212°F ;; 100 C ;; 100 degrees ;; 100^\circ C | unit: 100 °F ;; 100 K
24 cm² | same: 24 square centimetres ;; 24 cm2 ;; 24 sq cm | unit: 24 cm ;; 24 cm³
4200 J/(kg K) | same: 4.2 kJ/kg/K ;; 4200 J/kg°C
10 Ω | same: 10 ohms ;; 0.01 kΩ
8 legs | same: 8 ;; eight legs | value: 6 legs | unknown: 8 eyes
9.8 ± 0.1 m/s^2 | same: 9.9 m/s² ;; 9.7 ;; 9.8 ± 0.1 m/s^2 | value: 9.91 m/s²
50 N (±10%) | same: 55 N | value: 56 N
between 4 and 6 cm | same: 45 mm ;; 6 | value: 6.1 cm
9.7-9.9 | same: 9.75 | value: 10
2√3 ? Simplify √12. | same: 2 sqrt(3) ;; 2\sqrt{3} | form: sqrt(12) | value: 3√2
x = 2 or x = -3 | same: -3, 2 ;; x=-3, x=2 ;; 2 and -3 | incomplete: x = 2 | value: x = -2 or x = 3
x = ±3 | same: 3 or -3 | incomplete: 3
x = 2, y = 3 | same: y = 3 and x = 2 ;; (2, 3) | value: x = 3, y = 2
(2, 5) | same: (2,5) | value: (5, 2)
2:3 | same: 4 : 6 ;; 2 to 3 | value: 3:2
(x+2)(x-3) ? Factorise x^2 - x - 6. | same: (x-3)(x+2) ;; (X - 3)*(2 + X) ;; x^2-x-6 = (x+2)(x-3) ;; \left(x+2\right)\left(x-3\right) | value: (x-2)(x+3) | form: x^2 - x - 6 ;; x(x-1) - 6
4x(x+2) ? Factorise fully 4x^2 + 8x. | form: 2x(2x+4) ;; x(4x+8) | same: 4x(2+x)
x^2 - 1 ? Expand (x+1)(x-1). | same: x² − 1 ;; -1 + x**2 | form: (x-1)(x+1) ;; x^2 + x - x - 1 | value: x^2 + 1 | unknown: x^9^9^9^9
5x ? Simplify 2x + 3x. | same: 2x + 3x = 5x ;; 5*x | value: 5 ;; 5y ;; 5x^2 | form: 3x + 2x
\frac{x+1}{2} | same: (x+1)/2 ;; 0.5x + 0.5 ;; 1/2x + 1/2 | value: x + 1/2
2e^(2x) | same: 2e^{2x} | value: e^(2x)
2sin(x)cos(x) | same: \sin(2x) ;; sin 2x | value: 2sin(x)
y = 2x + 1 | same: y = 1 + 2x ;; 2x - y + 1 = 0 ;; 2x+1 | value: y = 2x - 1
V = IR | same: v = ri ;; I = V/R | value: V = I/R
1 < x < 3 | same: 3 > x > 1 ;; x > 1 and x < 3 | value: 1 < x < 4 ;; 1 <= x < 3 ;; x < 3
1.5 hours | same: an hour and a half | value: half an hour
90° | same: π/2 rad
9 | same: 9 because 9 x 9 = 81
1066 | same: AD 1066 | value: 1066 BC
5th century BC | same: fifth century BCE | value: 5th century AD
14:15 | same: quarter past two | value: 2:15 am
C++ | value: C
1/6 | same: 1 in 6 ;; one in six ;; 1 out of 6
1A ? What is 26 in hexadecimal? | same: 0x1a | value: 1
3.10 ? Which version added it? | value: 3.1
m/s ? What is the unit of speed? | same: metres per second ;; m s^-1 | unit: s/m ;; km/h
9 months | unit: 9 weeks
1 year | same: 365 days ;; 12 months
O(n log n) | same: O(nlogn) ;; n log n | value: O(n) ;; O(log n)
F = ma | same: F = m x a ;; F equals m times a
πr^2 | same: pi r squared | value: 2πr
x<0 | same: x < 0 ;; 0 > x | value: x > 0 ;; x <= 0
(AB)' | same: A' + B' ;; \overline{AB} | value: AB ;; A'B'
9 November 1989 | same: 9 Nov 1989 ;; 1989-11-09 ;; November 9th, 1989 ;; 9/11/1989 ;; 11/9/89 ;; It opened on the ninth of November 1989. | value: 9 October 1989 ;; 9 November 1990 ;; 1990 | incomplete: November 1989 ;; 1989
03/04/2020 | same: 3/4/2020 | value: 04/03/2020
31 BC | same: 31 BCE ;; 31 B.C. | value: 31 AD ;; AD 31 ;; 32 BC ;; 31
AD 1066 | same: 1066 ;; 1066 CE
7 pm | same: 19:00 ;; 7:00 p.m. ;; seven in the evening ;; 1900 | value: 7 am ;; 07:00 ;; 7:30 pm | incomplete: 7 o'clock
7:45 | same: quarter to eight ;; 7.45 am | value: quarter past seven
noon | same: 12 pm ;; 12:00 pm | value: midnight
13th century | same: thirteenth century ;; the XIII century | value: 14th century
21st century | same: twenty-first century
Richard III | same: Richard the 3rd ;; King Richard the Third ;; richard iii | value: Richard II | incomplete: Richard
World War II | same: World War 2 ;; the Second World War ;; world war two ;; WW2 ;; WWII | value: World War I
copper(I) oxide | same: Copper (I) oxide | value: copper(II) oxide
XIV ? Write 14 in Roman numerals. | same: xiv | form: 14 | value: XVI
HF | case: Hf
CO2 ? Give the formula of carbon dioxide. | same: CO₂ ;; \mathrm{CO_2} ;; CO2(g) ;; The gas is CO2. | case: Co2 ;; co2 | value: CO ;; C02 | form: carbon dioxide
H2O ? What do plants take up? | same: h2o | value: H2O2
SO4^2- | same: SO₄²⁻ | value: SO4^- ;; SO3^2-
Ca(OH)2 | value: CaOH2
UK | same: uk ;; U.K.
Tt | same: tT | case: tt ;; TT
N2 + 3H2 -> 2NH3 | same: 3H2 + N2 → 2NH3 ;; N₂(g)+3H₂(g) ⇌ 2NH₃(g) ;; N2 + 3H2 = 2NH3 | value: 2NH3 -> N2 + 3H2 ;; N2 + H2 -> NH3
glucose + oxygen -> carbon dioxide + water | same: Oxygen + glucose → water + carbon dioxide | value: carbon dioxide + water -> glucose + oxygen
propene | value: propane ;; propyne | same: propeen
chlorate | value: chlorite
proton | near-miss: photon | same: protons ;; protone | unknown: electron
mitosis | near-miss: meiosis | same: mitosus
meiosis | near-miss: meitosis | same: mieosis
separated | same: seperated
Cherry tree | unknown: Cherry
Ireland | near-miss: Iceland
chlorophyll | same: chlorophyl ;; clorofil
sulphur | same: sulfur
mitochondria | same: mitochondrion ;; mitocondria
evaporation | same: evaperation | unknown: evaporating
necessary ? Spell the word for "needed". | value: neccessary
DNA | same: D.N.A. ;; dna | unknown: deoxyribonucleic acid
rainforest | same: rain forest ;; the rain-forest
x-axis | same: xaxis ;; X axis | value: y-axis
x-ray | same: xray
vitamin A | value: vitamin C
C# | value: C++ ;; C | same: c#
== | value: = ;; != | same: = =
f'(x) | value: f(x)
their | near-miss: they're
glycogen | near-miss: glucagon
19th | unknown: 1800s
19th century | same: 1800s ;; in the 1800's ;; the eighteen hundreds | value: 1900s ;; 1810s
1960s | same: the sixties ;; 60s ;; the nineteen sixties | value: 1860s ;; the seventies ;; 20th century
30s | same: 0.5 min ;; 30 seconds
1914-1918 | same: 1914-18 ;; from 1914 until 1918 | value: 1914-19
5! | same: 120 ;; 5! = 120 ;; 5 factorial ;; 5! | value: 5 ;; 4!
n! | value: n
12 | same: 12!
1/2 | same: 50% | value: 0.5%
3.10 ? Round 3.096 to 2 decimal places. | form: 3.1 ;; 3.100
2^2 x 3 ? Write 12 as a product of primes. | same: 2 x 2 x 3 | form: 4 x 3 ;; 12
2,8,1 ? Give the electron configuration of sodium. | same: 2.8.1 | value: 1,8,2
x^2 + c | same: x^2 + K | value: x^2
1.5m - 2m | same: 170 cm | value: 3 m
20 N to the left | same: 20N left ;; left, 20 newtons | value: 20 N to the right ;; 30 N left | unit: 20 kg left | incomplete: 20 N | unknown: -20 N
23.5° N | same: 23.5 degrees north | value: 23.5°S
5 m/s north-east | same: 5 m/s NE | value: 5 m/s north
20% increase | same: an increase of 20% ;; up 20% | value: 20% decrease
It decreases ? What happens to the current when the resistance rises? | same: goes down ;; The current gets smaller | value: it will increase ;; stays the same | unknown: the resistance decreases ;; it does not decrease
speed = distance / time | same: distance = speed x time ;; s = d/t ;; distance divided by time | value: speed = distance x time ;; time over distance | unknown: v = s/t
carbon dioxide ? Which gas is made? | same: CO2 ;; co2 ;; CO₂ | unknown: CO
calcium hydroxide | same: Ca(OH)2
aluminium oxide | same: Al2O3
sodium chloride ? Name NaCl. | form: NaCl
H2O ? What do roots take up? | same: water
kinetic energy | same: KE ;; K.E.
central processing unit ? What does CPU stand for? | form: CPU
False | same: F
vitamin A | unknown: vitamin
A and C | same: c, a ;; AC | incomplete: A | hedged: A, B and C ;; A or C | value: B and D
Venus, Earth, Mars ? Put them in order. | same: venus then earth then mars | value: Earth, Venus, Mars
habló ? Translate into Spanish: he spoke | value: hablo ;; habla
J'ai un chien ? Say in French: I have a dog. | same: j’ai un chien. | value: J'ai une chien
children ? Give the plural of "child". | value: child ;; childrens
Robespierre ? Who led the Terror in French history? | same: Robespiere
Mount Everest | same: Everest ;; Mt. Everest
Lake Victoria | unknown: Queen Victoria
Charles Darwin ? Who was it? | same: Charlie Darwin | unknown: naturalist Darwin
30 ? What is 15% of 200? | value: 30%
-273 °C | same: -273.15 °C ;; 0 K | value: -274 °C
3 x 10^8 m/s | same: 299,792,458 m/s | value: 3.1 x 10^8 m/s
16, 32 ? Give the next terms: 2, 4, 8. | same: 2, 4, 8, 16, 32
newton ? What is the unit of force? | same: newtons (N)
its | value: it's
John Quincy Adams ? Who was the sixth president? | same: J. Q. Adams ;; President John Quincy Addams | near-miss: Samuel Adams | unknown: John Adams ;; Quincy Adams ;; Adams
George W. Bush ? Who was president in 2003? | same: George Bush ;; George Walker Bush | near-miss: George H. W. Bush
Martin Luther King Jr. ? Who spoke? | same: martin luther king junior ;; MLK | incomplete: Martin Luther
Mary Shelley ? Who wrote it? | same: Mary Shelly | near-miss: Percy Bysshe Shelley | unknown: maybe shelley
Theodore Roosevelt ? Who was it? | same: Teddy Roosevelt
xs[:-1] | same: xs[ : -1 ] | near-miss: xs[-1] ;; xs[-1:] ;; xs[:-2] | unknown: xs[:len(xs)-1]
n % 2 == 0 | same: n%2==0 | near-miss: n % 2 != 0 ;; n / 2 == 0
print("a b"); | same: print( "a b" ) ; | unknown: print('a b') ;; print("ab");
menu | near-miss: #menu ;; menu[]
2^64 | same: 18446744073709551616 | value: 18446744073709551615 ;; 2^64 - 1
1010101010101010 | value: 1010101010101011
1e-400 | value: 0
2.50 ? Give 2.4961 to three significant figures. | same: 2.50 | form: 2.5 ;; 2.500
1200 ? Give 1234 to 2 s.f. | same: 1.2 x 10^3 ;; 1,200 | form: 1200.0
25% ? Write 0.25 as a percentage. | same: 25 | form: 0.25
5 m/s | unit: 5 km^99
1135-1154 | unknown: 1141
24900 miles ? Roughly how far is it? | unknown: 40,000 km | value: 4000 km
reference | same: refrence
24 | same: two dozen ;; 2 dozen | value: a dozen ;; half a dozen
1973 | same: one thousand, nine hundred and seventy-three
56 | same: ٥٦ ;; ५६ ;; ５６ ;; 五十六 ;; 56个 | value: ٦٥ ;; 六十五 | unknown: 56万
3.5 | same: ٣٫٥
F# | same: F♯ ;; F sharp | value: F
O- | same: O negative | value: O positive
1s2 2s2 2p4 | same: 1s²2s²2p⁴ | value: 1s2 2s2 2p6
ข้าว | near-miss: ข่าว ;; ขาว
パン | near-miss: バン | same: パンです
القاهرة | same: الْقَاهِرَة ;; القاهره
München | same: Muenchen ;; Munchen
A | same: a ;; (a) ;; option A | value: B
Franklin Roosevelt ? Who was President in 1940? | near-miss: Theodore Roosevelt | same: F. Roosevelt | unknown: President Roosevelt
`;

describe.each(
  CASES.trim()
    .split("\n")
    .map((line) => line.split(" | ")),
)("%s", (head, ...groups) => {
  const [expected, question] = head.split(" ? ");
  test("each answer gets its result", async () => {
    const [wanted, found] = [{}, {}];
    for (const group of groups) {
      const [, result, answers] = /^(\S+): (.*)$/.exec(group);
      for (const answer of answers.split(" ;; ")) {
        const { verdict, fault } = await compareValues(expected, answer, { question });
        [wanted[answer], found[answer]] = [result, fault ?? verdict];
      }
    }
    expect(found).toEqual(wanted);
  });
});

test.each([
  ["9.81 m/s²", true, true],
  ["9.8", true, false],
  ["12 m/s²", false, true],
  ["9.8 kg", true, false],
])("the value and the unit of %s are judged apart", async (given, valueRight, unitRight) => {
  expect(await compareValues("9.8 ± 0.1 m/s^2", given)).toMatchObject({ valueRight, unitRight });
});

test.each(["-", "(", "\\sin", "|", "9^"])("a run of %s is declined", async (sign) => {
  expect((await compareValues("x+1", `${sign.repeat(60)}x`)).verdict).toBe("unknown");
});

test("a tolerance may be an option, and must be a size", async () => {
  const tolerance = { relative: 0.05 };
  expect((await compareValues("2 min", "125 s", { tolerance })).verdict).toBe("same");
  expect((await compareValues("2 min", "127 s", { tolerance })).verdict).toBe("different");
  expect(sameNumber(0.3, 0.1 + 0.2)).toBe(true);
  await expect(compareValues("1", "1", { tolerance: { absolute: -1 } })).rejects.toThrow(
    /absolute/,
  );
});

test("a slash in a value is no pair of alternatives", async () => {
  for (const text of ["3/4", "2 / 5", "km/h", "9.8 m/s^2", "9/11/1989", "(x+1)/2", "y = 2/5"])
    expect(await isValue(text), text).toBe(true);
  for (const text of ["iron/steel", "CO2/carbon dioxide", "yes/no", "Na/K", "2 min / 120 s", ""])
    expect(await isValue(text), text).toBe(false);
});

test("a slip is forgiven unless it makes another word", async () => {
  expect(await isSlip("Nickel", "nickle")).toBe(true);
  expect(await isSlip("desert", "dessert")).toBe(false);
  expect(await isSlip("constructor", "__proto__")).toBe(false);
});
