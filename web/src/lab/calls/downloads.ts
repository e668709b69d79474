export interface DownloadCalls {
  /** Gives base64. */
  sheet_file(params: { figures: string; game: string; suffix: ".html" | ".xlsx" }): string;
  game_sheet(params: {
    figures: string;
    game: string;
    poster: string;
    pictures: Record<string, string>;
  }): string;
}
