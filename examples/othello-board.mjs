// A board for othello.mjs. It runs in the browser, and knows no rule: moves come from `you.legal`.
const COLOURS = ['black', 'white'];
const STEPS = { ArrowUp: -8, ArrowDown: 8, ArrowLeft: -1, ArrowRight: 1 };

// The pages' policy forbids a <style> element, but not a constructed sheet.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  .table { --side: min(100cqw, 100cqh - 44px); width: var(--side); margin: auto; }
  .score { display: flex; justify-content: space-between; gap: 12px; height: 40px; margin: 0 6px; }
  .score span { display: flex; align-items: center; gap: 8px; min-width: 0; }
  .score i { flex: none; width: 20px; height: 20px; border-radius: 50%;
    background: var(--disc); box-shadow: 0 0 0 1px var(--muted); }
  .score bdi { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .board { display: grid; grid-template: repeat(8, 1fr) / repeat(8, 1fr); gap: 2px;
    box-sizing: border-box; height: var(--side); padding: 6px; border-radius: 12px; background: #0b3523; }
  .black { --disc: radial-gradient(circle at 35% 30%, #555, #0a0a0a 70%); }
  .white { --disc: radial-gradient(circle at 35% 30%, #fff, #cfcfc6 80%); }
  button { position: relative; padding: 0; border: 0; border-radius: 3px; background: #1b7048; }
  button::before { content: attr(data-edge); position: absolute; top: 1px; left: 3px;
    color: #d5f0e0; font: 10px system-ui; }
  button::after { content: ''; position: absolute; inset: 10%; border-radius: 50%; background: var(--disc); }
  button:is(.black, .white)::after { box-shadow: 0 2px 3px #0008; }
  button.open { cursor: pointer; }
  button.open::after { inset: 38%; background: #d5f0e0aa; }
  button.last { background: #3f9d68; }
  button.hinted { outline: 3px dashed var(--accent); outline-offset: -3px; }
  button:focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }
`);

const indexOf = ({ row, column }) => row * 8 + column;
const nameOf = (index) => 'abcdefgh'[index % 8] + (Math.floor(index / 8) + 1);

/** @type {import('parlour/client').BoardMount} */
export function mount(element, { game, move, onChange, onHint }) {
  const root = element.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.innerHTML = `<div class="table">
    <p class="score">${COLOURS.map((colour) => `<span><i class="${colour}" role="img" aria-label="${colour}"></i><bdi></bdi><b></b></span>`).join('')}</p>
    <div class="board" role="group" aria-label="Board">${'<button tabindex="-1"></button>'.repeat(64)}</div>
  </div>`;
  const squares = [...root.querySelectorAll('button')];
  let legal = [];
  const moveAt = (index) => legal.find((one) => indexOf(one) === index);

  // One stop for Tab, and the arrows within it.
  squares[0].tabIndex = 0;
  squares.forEach((square, index) => {
    if (index < 8 || index % 8 === 0) square.dataset.edge = nameOf(index);
    square.onclick = () => moveAt(index) && move(moveAt(index));
    square.onfocus = () => squares.forEach((one) => (one.tabIndex = one === square ? 0 : -1));
    square.onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      squares[index + STEPS[event.key]]?.focus();
    };
  });

  function draw({ state, you, players }) {
    legal = you?.legal ?? [];
    const discs = state.board.flat();
    squares.forEach((square, index) => {
      const colour = COLOURS[discs[index]];
      const isOpen = moveAt(index) !== undefined;
      for (const one of COLOURS) square.classList.toggle(one, one === colour);
      square.classList.toggle('open', isOpen);
      square.classList.toggle('last', state.last !== null && indexOf(state.last) === index);
      square.ariaLabel = `${nameOf(index)}: ${colour ?? (isOpen ? 'can be played' : 'empty')}`;
      square.ariaDisabled = String(!isOpen);
    });
    // Players choose their names, so those go in as text and never as HTML.
    root.querySelectorAll('.score span').forEach(({ children: [, name, count] }, seat) => {
      name.textContent = players[seat].name;
      count.textContent = discs.filter((disc) => disc === seat).length;
    });
  }

  draw(game);
  onChange(draw);
  onHint((hinted) => {
    root.querySelector('.hinted')?.classList.remove('hinted');
    if (hinted) squares[indexOf(hinted)].classList.add('hinted');
  });
}
