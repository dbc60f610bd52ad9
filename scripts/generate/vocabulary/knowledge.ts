// What SCOWL's lists leave out: which of the common words are commonest, contractions, and names.

export const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/** The small words that hold phrases together, roughly from the commonest down. */
export const JOINING_WORDS = wordsIn(`
  the a of and in to your on for you my it is with up at out i all an be that me from by no as not one are what this
  off we do have get go down our over like his her was can if or so but just about into there more too back now
  they he she will when who how has had its their them us some than then never every away around under here why where
  don't it's i'm you're can't that's let's i'll what's there's we're i've won't
`);

/** Words of everyday life, which SCOWL does not tell from the rest of its commonest ten thousand. */
export const EVERYDAY_WORDS = wordsIn(`
  time good day new life home big old great little love make take night way man world house water best first last long
  high hot cold right two three four five ten hundred free full fresh sweet happy red blue green white black gold golden
  come give keep know let look put say see tell think turn want work play run walk talk eat sleep sing dance read call
  making taking going getting playing looking watching walking running having doing being made got better well only
  people family friend friends baby boy girl king queen mother father child children kids woman men team party school
  hand hands head heart eye eyes face foot feet hair mind body door room bed table chair window floor wall kitchen
  garden street road city town park beach sea ocean river lake island mountain sun moon star stars sky rain snow wind
  fire air light ice tree rock stone paper book story word name game ball music song show movie card money car train
  boat box bag cup glass line place thing things end top side year week morning summer winter spring birthday holiday
  food cream cake pie chocolate cheese bread butter chicken egg apple tea coffee milk dinner dog cat horse fish bird
`);

export const CONTRACTIONS = wordsIn(`
  ain't aren't couldn't didn't doesn't hadn't hasn't haven't isn't shouldn't wasn't weren't wouldn't
  he'd he'll he's she'd she'll she's they'd they'll they're they've we'd we'll we've you'd you'll you've
  i'd it'll here's how's where's who's could've should've would've o'clock ma'am
`);

/** The calendar, the map and first names, with the odd short form. */
export const NAMES = wordsIn(`
  monday tuesday wednesday thursday friday saturday sunday january february april june july september october november
  december christmas easter halloween santa mercury venus jupiter saturn neptune pluto olympic olympics tv mr mrs dr st
  africa america antarctica arctic asia atlantic australia caribbean europe mediterranean pacific alps amazon andes
  everest himalayas niagara nile sahara argentina austria belgium brazil britain canada chile cuba denmark egypt england
  finland france germany greece holland iceland india indonesia ireland israel italy jamaica kenya korea mexico nigeria
  norway peru poland portugal russia scotland spain sweden switzerland thailand vietnam zealand
  african american asian australian british canadian chinese dutch egyptian english european french german greek
  hawaiian indian irish italian japanese latin mexican roman russian scottish spanish swedish swiss thai
  amsterdam athens barcelona beijing berlin cairo dublin lisbon london madrid moscow paris rio rome sydney tokyo toronto
  venice vienna atlanta boston broadway brooklyn chicago dallas denver detroit hollywood houston manhattan miami seattle
  los angeles las vegas san diego francisco orleans york alabama alaska arizona arkansas california carolina colorado
  connecticut dakota delaware florida georgia hawaii idaho illinois indiana iowa kansas kentucky louisiana maine maryland
  massachusetts michigan minnesota mississippi missouri montana nebraska nevada ohio oklahoma oregon pennsylvania
  tennessee texas utah vermont virginia washington wisconsin wyoming
  adam alice andrew anne ben charles charlie chris daniel david edward elizabeth emma george henry james jane jennifer
  jim joe julia kate louis mary michael paul richard robert sam sarah steve susan thomas william
`);
