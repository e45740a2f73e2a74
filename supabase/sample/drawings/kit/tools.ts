import { type Markup, repeat } from './markup.ts';
import { ash, colours, mahogany, teak, walnut } from './palette.ts';
import { circle, line, rectangle, rod, shape, stroke } from './shapes.ts';
import { board, cutBoard } from './timber.ts';

// Each tool is drawn three times life size. All but the plane stand upright on the origin.

export function chisel(width: number): Markup {
  return [
    shape(`M${-width / 2} 0h${width}V330L12 390V430H-12V390L${-width / 2} 330Z`, colours.steel),
    line(`M${-width / 2} 45h${width}`),
    cutBoard(
      'M-28 460C-55 560-42 640-36 740Q0 775 36 740C42 640 55 560 28 460Z',
      [-50, 460, 100, 310],
      teak,
    ),
    rectangle([-29, 420, 58, 48], colours.brass, 5),
  ];
}

export function mallet(): Markup {
  return [
    cutBoard('M-32 0H32L42 960H-42Z', [-42, 0, 84, 960], ash),
    cutBoard('M-170 690H170L195 900Q0 945-195 900Z', [-195, 690, 390, 240], teak),
  ];
}

export function hammer(): Markup {
  return [
    cutBoard('M-38 0H38Q44 250 24 480V800H-24V480Q-44 250-38 0Z', [-44, 0, 88, 800], ash),
    shape(
      'M-170 760h60l25 22H-45V745H45V790Q130 800 200 730Q170 870 40 875H-45L-85 850l-25 22h-60Z',
      colours.steel,
    ),
  ];
}

export function tenonSaw(): Markup {
  const teeth = repeat(34, () => 'l-16-6l16-16').join('');
  return [
    shape(`M110 0V748H-130${teeth}Z`, colours.steel),
    rectangle([85, -6, 46, 760], colours.brass, 8),
    cutBoard(
      'M120 650L-20 630Q-70 700-60 780Q-160 850-140 1010Q-90 960-30 985Q60 1010 150 960Q95 930 110 850ZM-65 900Q-10 935 50 905Q70 850 30 825Q-50 810-65 900Z',
      [-160, 630, 310, 390],
      mahogany,
    ),
    [0, 70].map((x) => circle(x, 700 + x / 4, 15, colours.brass)),
  ];
}

export function rule(length: number, colour = colours.ochre): Markup {
  const marks = repeat(
    Math.floor(length / 30),
    (index) => `M-40 ${index * 30 + 15}h${index % 5 ? 20 : 42}`,
  );
  return [rectangle([-40, 0, 80, length], colour), line(marks.join(''), colours.ink, 0.9)];
}

export function trySquare(): Markup {
  return [
    rule(720, colours.steel),
    board([-48, 0, 430, 105], walnut),
    rectangle([-48, 105, 430, 16], colours.brass),
    [-5, 45].map((x) => circle(x, 52, 13, colours.brass)),
  ];
}

export function pencil(): Markup {
  return [
    shape('M0 0L17 70H-17Z', ash.face),
    rectangle([-17, 70, 34, 470], colours.rust),
    line('M0 70V540'),
  ];
}

export function dividers(): Markup {
  return [
    shape('M-150 0L-25 600H15ZM150 0L25 600H-15Z', colours.steel),
    stroke('M-85 380Q20 335 140 400', colours.brass, 16),
    circle(0, 610, 46, colours.brass),
    circle(0, 610, 13, colours.steel),
  ];
}

export function paintbrush(width: number): Markup {
  const half = width / 2;
  const bristles = repeat(Math.floor(width / 16), (index) => `M${index * 16 + 10 - half} 8V180`);
  return [
    rectangle([-half, 0, width, 200], colours.stone, 10),
    line(bristles.join('')),
    cutBoard(
      `M${-half} 290Q-20 350-22 420Q-55 700 0 730Q55 700 22 420Q20 350 ${half} 290Z`,
      [-half, 290, width, 440],
      teak,
    ),
    rectangle([-half, 190, width, 105], colours.steel),
    circle(0, 670, 10, colours.ink),
  ];
}

export function spanner(): Markup {
  return [
    rod('M0 30V560', colours.steel, 56),
    shape('M-38 730C-140 680-110 530 0 530S140 680 38 730V630H-38Z', colours.steel),
    circle(0, 40, 14, colours.ink),
  ];
}

export function benchPlane(): Markup {
  return [
    cutBoard(
      'M500 40H700Q640 90 630 170Q620 240 690 275Q600 320 545 270Q520 170 560 110Z',
      [500, 40, 200, 280],
      mahogany,
    ),
    shape('M270 30L480 300L505 280L320 30Z', colours.steel),
    shape('M75 40Q100 90 70 130C40 215 180 215 150 130Q120 90 145 40Z', mahogany.face),
    shape('M0 0H740V45H540C430 45 430 165 340 165S260 45 170 45H0Z', colours.charcoal),
    circle(345, 105, 18, colours.brass),
  ];
}

export function paintTin(colour: string): Markup {
  return [
    rectangle([-190, 0, 380, 420], colours.steel, 10),
    rectangle([-190, 70, 380, 250], colours.linen),
    circle(0, 195, 78, colour),
    shape('M-190 420V370q30-10 40-70q20-30 34 0q5 70 60 70H190V420Z', colour),
    rectangle([-202, 410, 404, 30], colours.steel, 10),
  ];
}
